import { expect } from "vitest";
import { refusalOf, test } from "../../testing/fixtures.ts";

const SHARED_FIELDS = `name displayName description category requiredTools enforcement
  resourceCount promptTemplate parameters { name required type }`;

const templatesOf = (person) => person.ask(`{ skillTemplates { key ${SHARED_FIELDS} } }`);
const installs = (person, key, name?) =>
  person.ask(
    `mutation ($key: String!, $name: String) {
      createSkillFromTemplate(key: $key, name: $name) {
        id visibility owner { id } configSchema resources { title lazy } ${SHARED_FIELDS}
      }
    }`,
    { key, name },
  );
const renders = (person, { id }, vars = {}) =>
  person.ask(`query ($id: ID!, $vars: JSON) { renderSkill(id: $id, vars: $vars) }`, { id, vars });

/** Values that take a template down each of its branches. */
function samplesFor({ type, enum: choices, minimum }) {
  const samples = { string: ["Sample"], array: [["Sample"]], boolean: [true, false] };
  return choices ?? samples[type] ?? [minimum];
}

test("every template installs as listed, and each of its parameters changes its text", async ({
  owner,
}) => {
  const templates = await templatesOf(owner);
  expect(templates.length).toBeGreaterThanOrEqual(8);

  for (const { key, ...listed } of templates) {
    const skill = await installs(owner, key);
    expect(skill).toMatchObject({ ...listed, visibility: "PRIVATE", owner: { id: owner.id } });
    expect(skill.requiredTools.length > 0, key).toBe(key === "paper_hunter");

    const required = skill.parameters.filter((parameter) => parameter.required);
    expect(required.length, key).toBeLessThanOrEqual(1);
    const needed = Object.fromEntries(required.map(({ name }) => [name, "Which database?"]));
    const plain = await renders(owner, skill, needed);

    for (const { name } of skill.parameters) {
      const property = skill.configSchema.properties[name];
      expect(property.title, `${key}: ${name}`).toBeTruthy();
      const texts = await Promise.all(
        samplesFor(property).map((value) => renders(owner, skill, { ...needed, [name]: value })),
      );
      expect(new Set([plain, ...texts]).size, `${key}: ${name}`).toBeGreaterThan(1);
      for (const text of [plain, ...texts]) expect(text).not.toMatch(/\{[{%]|\bNone\b|\n{3}/);
    }

    const named = [...skill.promptTemplate.matchAll(/(?:resource "|资源“)([^"”]+)/g)];
    const titles = skill.resources.map(({ title }) => title);
    expect(titles).toEqual(expect.arrayContaining(named.map(([, title]) => title)));
  }
});

test("the paper hunter is strict, with three resources, a topic and months", async ({ owner }) => {
  const skill = await installs(owner, "paper_hunter");

  expect(skill).toMatchObject({
    name: "ai-agent-paper-hunter",
    enforcement: "STRICT",
    requiredTools: ["search_arxiv", "kb_ingest", "kg_ingest"],
    resourceCount: 3,
    parameters: [{ name: "topic" }, { name: "months" }],
  });
  expect(await renders(owner, skill, { topic: "RAG" })).toContain('"RAG" from the last 6 months');
  expect(await renders(owner, skill, { months: 2 })).toContain("last 2 months");
  expect((await refusalOf(renders(owner, skill, { months: 0 }))).field).toBe("vars.months");
});

test("a second install gets a free name, unless a taken one is asked for", async ({
  owner,
  member,
}) => {
  const nameFor = async (person, name?) => (await installs(person, "code_review", name)).name;

  expect(await nameFor(owner)).toBe("code-review");
  expect(await nameFor(owner)).toBe("code-review-2");
  expect(await nameFor(member)).toBe("code-review");
  expect(await nameFor(owner, "Reviewer")).toBe("Reviewer");
  expect(await refusalOf(nameFor(owner, "reviewer"))).toMatchObject({
    code: "CONFLICT",
    field: "name",
  });
  expect(await refusalOf(nameFor(owner, "a/b"))).toMatchObject({
    code: "BAD_INPUT",
    field: "name",
  });
  expect((await refusalOf(installs(owner, "no_such_key"))).code).toBe("NOT_FOUND");
});

import { calls, says } from "@cadre/testkit/model-server";
import { describe, expect } from "vitest";
import { refusalOf, test } from "../../testing/fixtures.ts";

const renders = (person, { id }, vars) =>
  person.ask("query ($id: ID!, $vars: JSON) { renderSkill(id: $id, vars: $vars) }", { id, vars });
const reads = (person, { id }, selection) => person.ask(`{ skill(id: "${id}") ${selection} }`);

describe("rendering", () => {
  test("merges values over the defaults and checks them against the schema", async ({ owner }) => {
    const skill = await owner.createsSkill({
      promptTemplate: "{{topic}} in {{months}} months, {{tone}}",
      configSchema: {
        properties: { topic: { type: "string" }, months: { type: "integer", default: 6 } },
      },
      defaultConfig: { tone: "plainly" },
    });

    expect(await renders(owner, skill, { topic: "{{7*7}}", tone: null })).toBe(
      "{{7*7}} in 6 months, plainly",
    );
    expect(await refusalOf(renders(owner, skill, { topic: "x", months: "six" }))).toEqual({
      code: "BAD_INPUT",
      field: "vars.months",
      message: "The parameter months must be integer.",
    });
    expect((await refusalOf(renders(owner, skill, {}))).message).toContain('"topic"');
    expect((await reads(owner, skill, "{ parameters { name required } }")).parameters).toEqual([
      { name: "topic", required: true },
      { name: "months", required: false },
      { name: "tone", required: false },
    ]);
  });

  test.for([
    ["draft-07", { $schema: "http://json-schema.org/draft-07/schema#" }, "items"],
    ["2020-12", { $schema: "https://json-schema.org/draft/2020-12/schema" }, "prefixItems"],
    ["draft-07 that does not say so", {}, "items"],
  ])("takes a schema in %s", async ([, header, keyword], { owner }) => {
    const configSchema = {
      ...header,
      $id: "same",
      properties: { pair: { [keyword]: [{ type: "number" }] } },
    };
    const skill = await owner.createsSkill({ configSchema });

    expect((await refusalOf(renders(owner, skill, { pair: ["x"] }))).field).toBe("vars.pair.0");
  });

  test("refuses a template or a pattern that would take too long", async ({ owner }) => {
    const looping = await owner.createsSkill({
      promptTemplate: "{% for i in range(99999999) %}x{% endfor %}",
    });
    const repeating = { properties: { a: { pattern: "(a?|b?){1000}".repeat(30) } } };

    expect((await refusalOf(renders(owner, looping))).code).toBe("LIMIT_EXCEEDED");
    expect((await refusalOf(owner.createsSkill({ configSchema: repeating }))).code).toBe(
      "LIMIT_EXCEEDED",
    );
  });

  test("refuses a schema whose references double the work at each level", async ({ owner }) => {
    const twice = { allOf: [{ $recursiveRef: "#" }, { $recursiveRef: "#" }] };
    const skill = await owner.createsSkill({ configSchema: { properties: { a: twice } } });
    const vars = JSON.parse(`${'{"a":'.repeat(40)}1${"}".repeat(40)}`);

    expect((await refusalOf(renders(owner, skill, vars))).code).toBe("LIMIT_EXCEEDED");
  });

  test("compares a value written in the query like any other", async ({ owner }) => {
    const { id } = await owner.createsSkill({
      configSchema: { properties: { a: { enum: [{ x: 1 }] } } },
    });

    expect(await owner.ask(`{ renderSkill(id: "${id}", vars: { a: { x: 1 } }) }`)).toBe("Do it.");
  });

  test("previews what has not been saved", async ({ owner }) => {
    const preview = (promptTemplate, vars) =>
      owner.ask(
        "query ($input: PreviewSkillInput!) { previewSkill(input: $input) { text problemField } }",
        {
          input: { promptTemplate, vars },
        },
      );

    expect(await preview("Hi {{who}}", { who: "you" })).toEqual({
      text: "Hi you",
      problemField: null,
    });
    expect(await preview("Hi {{who}}")).toEqual({ text: null, problemField: "vars" });
    expect(await preview("Hi {{who")).toEqual({ text: null, problemField: "promptTemplate" });
  });
});

describe("saving", () => {
  test.for([
    [{ name: "a/b" }, { code: "BAD_INPUT", field: "name" }],
    [{ description: "" }, { code: "BAD_INPUT", field: "description" }],
    [{ description: "a\0b" }, { code: "BAD_INPUT", field: "description" }],
    [
      { promptTemplate: "Line one\n{% if %}" },
      { code: "BAD_INPUT", field: "promptTemplate", line: 2 },
    ],
    [{ configSchema: { type: "text" } }, { code: "BAD_INPUT", field: "configSchema" }],
    [{ configSchema: { $ref: "absent.json" } }, { code: "BAD_INPUT", field: "configSchema" }],
    [{ configSchema: { type: "string" } }, { code: "BAD_INPUT", field: "configSchema" }],
    [{ configSchema: { $recursiveRef: "#" } }, { code: "LIMIT_EXCEEDED", field: "configSchema" }],
    [
      { promptTemplate: "{{a}}", configSchema: { additionalProperties: false } },
      { code: "BAD_INPUT", field: "configSchema" },
    ],
    [
      { configSchema: { properties: { a: { type: "number" } } }, defaultConfig: { a: "x" } },
      { code: "BAD_INPUT", field: "defaultConfig" },
    ],
    [{ configSchema: "{}" }, { code: "BAD_INPUT", field: "configSchema" }],
    [{ requiredTools: Array(101).fill("x") }, { code: "LIMIT_EXCEEDED", field: "requiredTools" }],
  ])("refuses bad input by field, and stores nothing: %#", async ([input, refusal], { owner }) => {
    expect(await refusalOf(owner.createsSkill(input))).toMatchObject(refusal);
    expect(await owner.ask("{ skills { totalCount } }")).toEqual({ totalCount: 0 });
  });

  test("names are unique for each owner, whatever their case", async ({ owner, member }) => {
    await owner.createsSkill({ name: "Tone" });

    expect(await refusalOf(owner.createsSkill({ name: "tone " }))).toMatchObject({
      code: "CONFLICT",
      field: "name",
    });
    expect((await member.createsSkill({ name: "tone" })).name).toBe("tone");
  });

  test("two editors keep each other's fields, and conflict on the same one", async ({ owner }) => {
    const { id } = await owner.createsSkill();
    const save = (fields) =>
      owner.mutate("updateSkill", { id, baseRevision: 1, ...fields }, "{ revision description }");

    await save({ description: "Theirs." });

    expect(await save({ promptTemplate: "Mine." })).toEqual({
      revision: 3,
      description: "Theirs.",
    });
    expect((await save({ promptTemplate: "Mine." })).revision).toBe(3);
    expect(await refusalOf(save({ description: "Mine." }))).toMatchObject({
      code: "CONFLICT",
      revision: 3,
      conflicts: [{ field: "description", yours: "Mine.", theirs: "Theirs." }],
    });
  });

  test("JSON comes back as it was written, whatever its keys", async ({ owner }) => {
    const skill = await owner.createsSkill({ defaultConfig: { b: 1, a: 2 } });

    for (const defaultConfig of [
      { a: 2, b: 1 },
      { constructor: "?", toString: "$1", $ne: [null] },
      null,
    ]) {
      await owner.mutate("updateSkill", { id: skill.id, defaultConfig });
      expect(JSON.stringify(await reads(owner, skill, "{ defaultConfig }"))).toBe(
        JSON.stringify({ defaultConfig }),
      );
    }
  });

  test("a change holds from the next model call", async ({ owner, model }) => {
    const skill = await owner.createsSkill({ name: "rule", promptTemplate: "Old." });
    const agent = await owner.createsAgent({ model: model.reference });
    const expands = () => [
      calls({ name: "expand_skill", arguments: { name: "Rule", vars: null } }),
      says("Done."),
    ];
    model.script(...expands(), ...expands());
    await owner.chats(agent, "Go");

    await owner.mutate("updateSkill", {
      id: skill.id,
      description: "Newly described.",
      promptTemplate: "New.",
    });

    expect((await owner.chats(agent, "Go")).events[2].summary).toBe("New.");
    expect(model.requests[2].text).toContain("Newly described.");
  });
});

test("a list is paged by name, and searched by every word", async ({ owner }) => {
  const names = ["alpha", "Beta", "gamma", "写作"];
  for (const name of names.toReversed())
    await owner.createsSkill({ name, description: `All about ${name}_s` });
  const list = (args) =>
    owner.ask(
      `{ skills(${args}) { nodes { name } totalCount pageInfo { endCursor hasNextPage } } }`,
    );

  const first = await list("first: 3");
  const second = await list(`first: 3, after: "${first.pageInfo.endCursor}"`);

  expect([...first.nodes, ...second.nodes].map(({ name }) => name).toSorted()).toEqual(
    names.toSorted(),
  );
  expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage, second.totalCount]).toEqual([
    true,
    false,
    4,
  ]);
  expect((await list('search: "BETA about"')).nodes).toEqual([{ name: "Beta" }]);
  expect((await owner.ask("{ skills(first: 1) { nodes { promptTemplate } } }")).nodes).toEqual([
    { promptTemplate: "Do it." },
  ]);
  expect((await list('search: "写"')).totalCount).toBe(1);
  expect((await list('search: "a__"')).totalCount).toBe(0);
  expect((await refusalOf(list('after: "nonsense"'))).field).toBe("after");
  expect(await refusalOf(list("first: 201"))).toMatchObject({
    code: "LIMIT_EXCEEDED",
    field: "first",
  });
});

import { unzip } from "@cadre/core/skill-files";
import { Person, unique } from "@cadre/testkit/person";
import { describe, expect } from "vitest";
import { refusalOf, test } from "../../testing/fixtures.ts";
import { exportsTree, exportsZip, imports, skillFile } from "../../testing/skill-files.ts";

const reads = (who, { id }, selection) => who.ask(`{ skill(id: "${id}") ${selection} }`);
const edits = (who, { id }, input) => who.mutate("updateSkill", { id, ...input });
const outcomes = ({ entries }) => entries.map(({ outcome, skill }) => `${outcome} ${skill.name}`);
const messages = ({ problems }) => problems.map(({ message }) => message);

async function importsOne(who, upload) {
  return (await imports(who, upload)).entries[0].skill;
}

test("a zip comes in as private plain skills, with a report and an audit entry for each", async ({
  owner,
  member,
  cadre,
}) => {
  const report = await imports(owner, {
    "repo/pdf/SKILL.md": skillFile(
      "pdf",
      "Fill {{ in }}.",
      "license: Proprietary\nallowed-tools: Bash",
    ),
    "repo/pdf/forms.md": "Forms.",
    "repo/bad/SKILL.md": "No front matter.",
    "repo/odd/SKILL.md": skillFile("even"),
  });
  const { skill } = report.entries[1];

  expect(outcomes(report)).toEqual(["CREATED even", "CREATED pdf"]);
  expect(report.entries[1]).toMatchObject({ path: "repo/pdf/SKILL.md", license: "Proprietary" });
  expect(report.problems).toMatchObject([
    { path: "repo/bad/SKILL.md", skipped: true },
    { path: "repo/odd/SKILL.md", skipped: false },
  ]);
  const read = await reads(
    owner,
    skill,
    "{ visibility format requiredTools resourceCount files { hash } }",
  );
  expect(read).toMatchObject({
    visibility: "PRIVATE",
    format: "PLAIN",
    requiredTools: [],
    resourceCount: 1,
  });
  expect(
    await owner.ask(`{ skillFile(id: "${skill.id}", hash: "${read.files[0].hash}") { text } }`),
  ).toEqual({ text: "Forms." });
  expect(await owner.ask(`{ renderSkill(id: "${skill.id}") }`)).toMatch(/^Fill \{\{ in \}\}\./);
  expect((await refusalOf(reads(member, skill, "{ id }"))).code).toBe("NOT_FOUND");
  expect(
    await cadre.sql(`select operation, coalesce(subject_name, detail) as about from audit_entries
      where actor_id = '${owner.id}' and operation like 'skill.%' order by 1, 2`),
  ).toEqual([
    { operation: "skill.create", about: "even" },
    { operation: "skill.create", about: "pdf" },
    { operation: "skill.import", about: "2 created, 0 updated, 0 unchanged" },
  ]);
});

test("a zip that is refused writes nothing, not even its good skills", async ({ owner }) => {
  const refusal = await refusalOf(
    imports(owner, { "a/SKILL.md": skillFile("a"), "a/../../b": "" }),
  );

  expect(refusal).toMatchObject({
    code: "BAD_INPUT",
    message: expect.stringContaining("leaves its folder"),
  });
  expect((await refusalOf(exportsZip(owner))).message).toBe("There are no skills to export.");
});

test("more skills than one statement takes come in once, even when sent twice at once", async ({
  owner,
}) => {
  const names = Array.from({ length: 250 }, (_, number) => `skill-${number}`);
  const tree = Object.fromEntries(names.map((name) => [`${name}/SKILL.md`, skillFile(name)]));

  const reports = await Promise.all([imports(owner, tree), imports(owner, tree)]);

  expect(reports.flatMap(outcomes).toSorted()).toEqual(
    names.flatMap((name) => [`CREATED ${name}`, `UNCHANGED ${name}`]).toSorted(),
  );
  expect(await exportsTree(owner)).toEqual(tree);
});

describe("importing again", () => {
  test("stores no revision when nothing changed, whatever the root folder and line ends", async ({
    owner,
    cadre,
  }) => {
    const skill = await importsOne(owner, { "repo-main/skills/a/SKILL.md": skillFile("a") });
    const crlf = skillFile("a").replaceAll("\n", "\r\n");

    const report = await imports(owner, { "repo-v2/skills/a/SKILL.md": crlf });

    expect(report).toMatchObject({ entries: [{ outcome: "UNCHANGED", skill }], problems: [] });
    expect((await cadre.stored(skill)).revisions).toBe(1);
    expect(await exportsTree(owner)).toEqual({ "a/SKILL.md": crlf });
  });

  test("updates in place, and keeps what the file says nothing of", async ({
    owner,
    member,
    cadre,
  }) => {
    const skill = await importsOne(owner, { "a/SKILL.md": skillFile("a"), "a/old.md": "Old." });
    const kept = {
      name: "mine",
      category: "Docs",
      userInvocable: false,
      triggerCases: [{ request: "Go", shouldPick: true }],
    };
    await edits(owner, skill, kept);
    await owner.grants(skill, member, "USE");

    const report = await imports(owner, {
      "a/SKILL.md": skillFile("a", "New."),
      "a/new.md": "New.",
    });

    expect(report).toMatchObject({
      entries: [{ outcome: "UPDATED", skill: { id: skill.id, revision: 3 } }],
      problems: [],
    });
    expect(
      await reads(
        member,
        skill,
        "{ name category userInvocable triggerCases { request shouldPick } promptTemplate files { path } }",
      ),
    ).toEqual({ ...kept, promptTemplate: "New.", files: [{ path: "new.md" }] });
    expect(
      await cadre.sql(
        `select fields from audit_entries where subject_id = '${skill.id}' and operation = 'skill.update' order by id desc limit 1`,
      ),
    ).toEqual([{ fields: ["promptTemplate", "files"] }]);
  });

  test("says which edits it replaced, and history gives them back", async ({ owner }) => {
    const skill = await importsOne(owner, skillFile("a"));
    await edits(owner, skill, { promptTemplate: "Mine." });

    const report = await imports(owner, skillFile("a", "Do it.", "version: 2"));
    await owner.ask(`mutation { restoreRevision(resourceId: "${skill.id}", revision: 2) { id } }`);

    expect(messages(report)).toEqual([
      expect.stringContaining("edits made in Cadre to promptTemplate."),
    ]);
    expect(await reads(owner, skill, "{ promptTemplate }")).toEqual({ promptTemplate: "Mine." });
  });

  test("over a template takes its parameters away, and says so", async ({ owner }) => {
    await imports(owner, skillFile("a", "First."));
    const [skill] = (await owner.ask("{ skills(mine: true) { nodes { id } } }")).nodes;
    const template = { format: "TEMPLATE", configSchema: { required: ["topic"] } };
    await owner.mutate("updateSkill", { ...skill, ...template });

    const report = await imports(owner, skillFile("a", "Plain."));

    expect(messages(report)).toEqual([expect.stringMatching(/edits made in Cadre.*configSchema/)]);
    expect(await owner.ask(`{ renderSkill(id: "${skill.id}") }`)).toBe("Plain.");
  });

  test("undoes a key that was taken out of the file", async ({ owner }) => {
    const skill = await importsOne(
      owner,
      skillFile("a", "Do it.", "disable-model-invocation: true"),
    );

    expect(messages(await imports(owner, skillFile("a")))).toEqual([]);
    expect(await reads(owner, skill, "{ modelInvocable }")).toEqual({ modelInvocable: true });
  });

  test("a bare SKILL.md finds the skill by name and leaves its files, and its zip still finds it", async ({
    owner,
  }) => {
    const tree = { "repo/skills/a/SKILL.md": skillFile("a"), "repo/skills/a/run.sh": "exit" };
    await imports(owner, tree);

    const report = await imports(owner, skillFile("a", "New."));
    const { files } = await unzip(await exportsZip(owner));

    expect(outcomes(report)).toEqual(["UPDATED a"]);
    expect(messages(report)).toEqual([
      "It updates a, which was imported from repo/skills/a/SKILL.md.",
    ]);
    expect(files[1]).toMatchObject({ path: "a/run.sh", executable: true });
    expect(outcomes(await imports(owner, tree))).toEqual(["UPDATED a"]);
  });

  test("touches neither another's skill nor one in the trash", async ({ owner, editor }) => {
    const skill = await importsOne(owner, skillFile("a"));
    await owner.grants(skill, editor, "EDIT");
    expect(outcomes(await imports(editor, skillFile("a", "Theirs.")))).toEqual(["CREATED a"]);

    await owner.does("moveToTrash", skill);

    expect(outcomes(await imports(owner, skillFile("a", "New.")))).toEqual(["CREATED a"]);
    expect(await reads(owner, skill, "{ revision }")).toEqual({ revision: 1 });
  });

  test("skips a skill that the change would break, and stores none of it", async ({
    owner,
    cadre,
  }) => {
    const skill = await importsOne(owner, { "a/SKILL.md": skillFile("a"), "a/guide.md": "Guide." });
    await edits(owner, skill, { resources: [{ type: "FILE", ref: "guide.md", title: "Guide" }] });
    const before = await cadre.stored(skill);

    const report = await imports(owner, {
      "a/SKILL.md": skillFile("a", "New."),
      "b/SKILL.md": skillFile("b"),
    });

    expect(outcomes(report)).toEqual(["CREATED b"]);
    expect(report.problems).toMatchObject([
      { skipped: true, message: expect.stringContaining("Guide") },
    ]);
    expect(await cadre.stored(skill)).toEqual(before);
    expect(
      await cadre.sql(`select from shareable_files where shareable_id = '${skill.id}'`),
    ).toHaveLength(2);
  });

  test("needs the permission to edit", async ({ admin }) => {
    const role = await admin.createsRole(["skill:read", "skill:create"]);
    const creator = await admin.addsPerson("creator", [role.name]);
    await imports(creator, skillFile("a"));

    expect(await imports(creator, skillFile("a", "New."))).toMatchObject({
      entries: [],
      problems: [{ skipped: true, message: "This needs the permission skill:update." }],
    });
  });
});

describe("the same name from another place", () => {
  test("overwrites nothing, is found again, and exports byte for byte", async ({ owner }) => {
    const first = { "one/skills/a/SKILL.md": skillFile("a", "First.") };
    const second = (body) => ({ "two/.system/a/SKILL.md": skillFile("a", body) });
    await imports(owner, first);

    const report = await imports(owner, second("Second."));

    expect(outcomes(report)).toEqual(["CREATED a-2"]);
    expect(messages(report)).toEqual(["You have another skill named a, so this one is named a-2."]);
    expect(outcomes(await imports(owner, second("Third.")))).toEqual(["UPDATED a-2"]);
    expect(outcomes(await imports(owner, first))).toEqual(["UNCHANGED a"]);
    expect(await exportsTree(owner)).toEqual({
      "a/SKILL.md": skillFile("a", "First."),
      "a-2/SKILL.md": skillFile("a", "Third."),
    });
    expect(outcomes(await imports(owner, { "a-2/SKILL.md": skillFile("a", "Fourth.") }))).toEqual([
      "UPDATED a-2",
    ]);
  });

  test("is told apart within one zip, and within that zip's export", async ({ owner }) => {
    const tree = { "x/SKILL.md": skillFile("x", "In x."), "a/SKILL.md": skillFile("x", "In a.") };

    expect(outcomes(await imports(owner, tree))).toEqual(["CREATED x", "CREATED x-2"]);
    for (const again of [tree, await exportsZip(owner), tree]) {
      expect(outcomes(await imports(owner, again)).toSorted()).toEqual([
        "UNCHANGED x",
        "UNCHANGED x-2",
      ]);
    }
  });

  test("does not replace a skill written in Cadre", async ({ owner }) => {
    await owner.createsSkill({ name: "A" });

    expect(outcomes(await imports(owner, { "repo/skills/a/SKILL.md": skillFile("a") }))).toEqual([
      "CREATED a-2",
    ]);
    await owner.createsSkill({ name: "b" });
    expect(outcomes(await imports(owner, skillFile("b")))).toEqual(["CREATED b-2"]);
  });
});

describe("export", () => {
  test("gives the original bytes until an edit, and again once the edit is undone", async ({
    owner,
  }) => {
    const original =
      "\ufeff---\r\n# A comment\r\nname: My Skill\r\ndescription: Helps.\r\n---\r\nDo it.";
    const skill = await importsOne(owner, original);
    expect(await exportsTree(owner)).toEqual({ "my-skill/SKILL.md": original });

    await edits(owner, skill, { promptTemplate: "Edited." });
    expect((await exportsTree(owner))["my-skill/SKILL.md"]).toMatch(
      /^---\nname: "my-skill"[^]*Edited\.\n$/,
    );

    await edits(owner, skill, { promptTemplate: "Do it." });
    expect(await exportsTree(owner)).toEqual({ "my-skill/SKILL.md": original });
  });

  test("of skills written in Cadre imports back unchanged, for their owner and for another", async ({
    owner,
    member,
  }) => {
    const files = [{ path: "a.bin", base64: "AP8=" }];
    await owner.createsSkill({ name: "My Skill", promptTemplate: "Hi {{ who }}", files });
    await owner.createsSkill({ name: "my_skill", category: "Docs", enforcement: "STRICT" });
    const archive = await exportsZip(owner);

    expect(outcomes(await imports(owner, archive)).toSorted()).toEqual([
      "UNCHANGED My Skill",
      "UNCHANGED my_skill",
    ]);
    const report = await imports(member, archive);

    expect([outcomes(report).toSorted(), report.problems]).toEqual([
      ["CREATED My Skill", "CREATED my_skill"],
      [],
    ]);
    const { skill } = report.entries.find((entry) => entry.skill.name === "My Skill");
    expect(await member.ask(`{ renderSkill(id: "${skill.id}", vars: { who: "you" }) }`)).toMatch(
      /^Hi you/,
    );
    expect(await exportsTree(member)).toEqual(await exportsTree(owner));
  });

  test("is of what the caller may use, and hides the rest", async ({ owner, member, cadre }) => {
    const [open, secret] = [await owner.createsSkill(), await owner.createsSkill()];
    await owner.grants(open, member, "USE");
    const statusFor = async (who, choice) => (await refusalOf(exportsZip(who, choice))).status;

    expect(Object.keys(await exportsTree(member, { ids: [open.id] }))[0]).toBe(
      `${open.name}/SKILL.md`,
    );
    expect(Object.keys(await exportsTree(owner, { names: [secret.name] }))[0]).toBe(
      `${secret.name}/SKILL.md`,
    );
    for (const choice of [
      {},
      { ids: [] },
      { ids: [open.id, secret.id] },
      { ids: [unique("id")] },
      { names: [open.name] },
    ]) {
      expect(await statusFor(member, choice)).toBe(404);
    }
    expect(await statusFor(owner, { id: open.id })).toBe(400);
    expect(await statusFor(new Person(cadre.url), {})).toBe(401);
    expect(
      await statusFor(
        new Person(cadre.url, { ...owner.headers, origin: "https://example.org" }),
        {},
      ),
    ).toBe(403);
  });
});

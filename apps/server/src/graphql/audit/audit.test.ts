import { Person } from "@cadre/testkit/person";
import { describe, expect } from "vitest";
import { refusalOf, test } from "../../testing/fixtures.ts";

async function entriesFor(auditor, filter, selection, search?) {
  const { nodes } = await auditor.ask(
    `query ($filter: AuditFilter, $search: String) {
      auditEntries(filter: $filter, search: $search) { nodes { ${selection} } }
    }`,
    { filter, search },
  );
  return nodes;
}

test.for([
  "update audit_entries set door = 'api'",
  "delete from audit_entries",
  "truncate audit_entries",
])("the database refuses to %s", async (statement, { cadre }) => {
  await expect(cadre.sql(statement)).rejects.toThrow("append-only");
});

test("changes and refused changes are recorded with their door, and reads and trials are not", async ({
  admin,
  owner,
  editor,
}) => {
  const agent = await owner.createsAgent();
  await owner.grants(agent, editor, "EDIT", { fields: ["systemPrompt"] });
  const script = await editor.withKey();

  await editor.edits(agent, { systemPrompt: "A secret." });
  await editor.edits(agent, { systemPrompt: "A secret." });
  await refusalOf(editor.edits(agent, { mode: "CHAT" }, { dryRun: true }));
  await refusalOf(editor.ask(`{ sharing(resourceId: "${agent.id}") { fields } }`));
  await refusalOf(script.edits(agent, { mode: "CHAT" }));
  await refusalOf(editor.does("moveToTrash", agent));
  await refusalOf(script.createsGroup());

  const entries = await entriesFor(
    admin,
    { actorId: editor.id },
    "operation door refusal subjectId fields",
  );
  expect(entries.slice(0, -2).map(Object.values).toReversed()).toEqual([
    ["agent.update", "WEB", null, agent.id, ["systemPrompt"]],
    ["agent.update", "API", "FORBIDDEN", agent.id, ["context.mode"]],
    ["shareable.trash", "WEB", "FORBIDDEN", agent.id, []],
    ["group.create", "API", "FORBIDDEN", null, []],
  ]);
});

test("a wrong password is recorded, and a stranger's other attempts are not", async ({
  cadre,
  admin,
  member,
}) => {
  const stranger = new Person(cadre.url);

  await refusalOf(stranger.signsIn(member.email, "not the password"));
  await refusalOf(stranger.mutate("updateUser", { id: member.id, active: false }));

  const filter = { subjectId: member.id, refused: true };
  expect(await entriesFor(admin, filter, "operation actorId")).toEqual([
    { operation: "session.start", actorId: null },
  ]);
});

test("a refused reset link is recorded with whose it would have been", async ({ admin }) => {
  const deputy = await admin.addsMemberWith("user:manage");

  await refusalOf(deputy.ask(`mutation { createPasswordResetLink(userId: "${admin.id}") }`));

  expect(await entriesFor(admin, { actorId: deputy.id, refused: true }, "subjectId")).toEqual([
    { subjectId: admin.id },
  ]);
});

test("filters narrow the log", async ({ admin, owner }) => {
  const script = await owner.withKey();
  await owner.createsSkill();
  const agent = await script.createsAgent();
  await refusalOf(owner.does("deleteForGood", agent));
  const found = async (filter, search?) => {
    const entries = await entriesFor(admin, { actorId: owner.id, ...filter }, "operation", search);
    return entries.map(({ operation }) => operation);
  };
  const [{ createdAt }] = await entriesFor(admin, { subjectId: agent.id }, "createdAt");

  expect(await found({ door: "API" })).toEqual(["agent.create"]);
  expect(await found({ operation: "skill" })).toEqual(["skill.create"]);
  expect(await found({ operation: "s%" })).toEqual([]);
  expect(await found({ refused: true })).toEqual(["shareable.delete"]);
  expect(await found({ refused: false }, agent.name.toUpperCase())).toEqual(["agent.create"]);
  expect(await found({ from: createdAt })).toEqual(["shareable.delete"]);
  expect(await found({ until: createdAt, subjectId: agent.id })).toEqual(["agent.create"]);
  expect(await found({ actorId: "nobody" })).toEqual([]);
});

test.for(["yesterday", "2027-01-31T09:00", "2027-02-30", "0000-01-01", 5])(
  "%j is not a moment to filter by",
  async (from, { admin }) => {
    expect(await refusalOf(entriesFor(admin, { from }, "id"))).toMatchObject({
      code: "BAD_INPUT",
      field: "filter.from",
    });
  },
);

test("an auditor who does not oversee can neither read nor search for private subjects", async ({
  admin,
  owner,
  member,
}) => {
  const auditor = await admin.addsMemberWith("audit:read");
  const skill = await owner.createsSkill();
  await owner.grants(skill, member, "USE");
  await owner.does("duplicate", skill);
  await refusalOf(member.does("moveToTrash", skill));
  await refusalOf(auditor.does("moveToTrash", skill));

  expect(await entriesFor(auditor, { subjectId: skill.id }, "id")).toEqual([]);
  expect(await entriesFor(auditor, {}, "id", skill.name)).toEqual([]);
  const filter = { actorId: owner.id, operation: "shareable.grant" };
  expect(await entriesFor(auditor, filter, "subjectId subjectName detail")).toEqual([
    { subjectId: null, subjectName: null, detail: null },
  ]);
  await auditor.ask("{ exportAuditLog { csv } }");
  expect(auditor.heard.join()).not.toMatch(new RegExp(`${skill.id}|${skill.name}`));
  expect(await entriesFor(admin, filter, "subjectName detail")).toEqual([
    { subjectName: skill.name, detail: "USE: member" },
  ]);
});

describe("the export", () => {
  /** Takes only quoted or empty cells and CRLF, and fails on anything between them. */
  function rowsOf(csv) {
    const rows = [[]];
    const cells = [...csv.matchAll(/(?:"((?:[^"]|"")*)")?(,|\r\n)/gy)];
    expect(cells.map(([whole]) => whole).join("")).toHaveLength(csv.length);
    for (const [, cell = "", end] of cells) {
      rows.at(-1).push(cell.replaceAll('""', '"'));
      if (end !== ",") rows.push([]);
    }
    return rows.slice(0, -1);
  }

  test("is one file across its parts, in which every cell stays text", async ({ cadre, admin }) => {
    const formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "＝1"];
    const texts = [...formulas, 'say "hi", twice', "two\nlines\r\n", "审计日志"];
    const count = 2_010;
    // All in one millisecond, so that the cursor must tell them apart by id.
    await cadre.sql(`
      insert into audit_entries (id, created_at, door, operation, confidential, fields, subject_name, detail)
      select gen_random_uuid(), now(), 'api', 'export.test', false, '[]',
        '${JSON.stringify(texts)}'::json ->> (n % ${texts.length}), n
      from generate_series(1, ${count}) n`);

    const parts = [];
    do {
      parts.push(
        await admin.ask(
          `query ($after: String) {
            exportAuditLog(filter: { operation: "export" }, after: $after) {
              csv pageInfo { hasNextPage endCursor }
            }
          }`,
          { after: parts.at(-1)?.pageInfo.endCursor },
        ),
      );
    } while (parts.at(-1).pageInfo.hasNextPage);

    const file = parts.map(({ csv }) => csv).join("");
    const [heading, ...rows] = rowsOf(file.slice(1));
    const [subject, detail] = [heading.indexOf("subject"), heading.indexOf("detail")];
    expect([parts.length, file[0], rows.length]).toEqual([2, "\uFEFF", count]);
    expect(new Set(rows.map((row) => row[detail])).size).toBe(count);
    for (const row of rows) {
      const text = texts[row[detail] % texts.length];
      expect(row[subject]).toBe(formulas.includes(text) ? `'${text}` : text);
    }
  });
});

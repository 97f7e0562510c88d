import { calls, held, says } from "@cadre/testkit/model-server";
import { idsOf } from "@cadre/testkit/person";
import { describe, expect } from "vitest";
import { refusalOf } from "../../testing/fixtures.ts";
import { test } from "../../testing/half-shared.ts";

const sharingOf = ({ owner_id, visibility, grants }) => ({ owner_id, visibility, grants });

test.for([
  ["a manager", "MANAGE", undefined],
  ["an editor", "EDIT", undefined],
  ["a narrowed editor", "EDIT", ["name", "systemPrompt", "skills"]],
])(
  "the owner's ten skills and the sharing survive every save by %s who sees five",
  async ([, level, fields], { owner, editor, shared }) => {
    const { agent, skills, seen, hidden, stored } = shared;
    await owner.grants(agent, editor, level, { fields });
    const sharing = sharingOf(await stored());
    const list = async () => (await stored()).context.skills.list;
    const visible = idsOf(seen);

    for (const save of [
      () => editor.edits(agent, {}, { name: "Renamed" }),
      () => editor.edits(agent, { systemPrompt: "Edited." }, { baseRevision: 1 }),
      () => editor.edits(agent, { skills: { set: visible.toReversed() } }),
      () => editor.edits(agent, { skills: { add: visible, remove: idsOf(hidden) } }),
      () => editor.edits(agent, { skills: { set: [] } }, { dryRun: true }),
      async () => {
        await editor.edits(agent, { skills: { order: visible.toReversed() } });
        await editor.does("restoreRevision", agent, "revision: 1");
      },
    ]) {
      await save();
      expect(await list()).toEqual(idsOf(skills));
    }
    expect(await stored()).toMatchObject({ name: agent.name, context: { systemPrompt: "" } });

    await editor.edits(agent, { skills: { set: [] } });
    await editor.does("restoreRevision", agent, "revision: 1");
    expect(await list()).toEqual([...idsOf(hidden), ...visible]);
    expect(sharingOf(await stored())).toEqual(sharing);
  },
);

test("200 additions that two editors make at once are all kept", async ({
  cadre,
  owner,
  editor,
  member,
  shared,
}) => {
  const { agent, skills, stored } = shared;
  await owner.grants(agent, member, "EDIT");
  const added = await cadre.sql(`
    insert into shareables
      (id, kind, owner_id, name, name_key, description, visibility, enabled, revision, updated_at)
    select gen_random_uuid(), 'skill', (array['${editor.id}', '${member.id}'])[n % 2 + 1]::uuid,
      n, n, '', 'PRIVATE', true, 1, now()
    from generate_series(1, 200) n returning id, owner_id`);

  await Promise.all(
    added.map(({ id, owner_id }) =>
      (owner_id === editor.id ? editor : member).mutate(
        "updateAgent",
        { id: agent.id, baseRevision: 1, context: { skills: { add: [id] } } },
        "{ agent { revision } }",
      ),
    ),
  );

  const { context, revision, revisions } = await stored();
  expect(context.skills.list.slice(0, 10)).toEqual(idsOf(skills));
  expect(context.skills.list.slice(10).toSorted()).toEqual(idsOf(added).toSorted());
  expect([revision, revisions]).toEqual([201, 201]);
}, 60_000);

describe("a narrowed grant", () => {
  test("refuses any other field by name, unless its value stays", async ({
    owner,
    editor,
    shared,
  }) => {
    const { agent, seen, stored } = shared;
    await owner.edits(agent, { mode: "CHAT" });
    await owner.grants(agent, editor, "EDIT", { fields: ["systemPrompt"] });
    const before = await stored();

    for (const [field, attempt] of Object.entries({
      name: () => editor.edits(agent, { systemPrompt: "Lost." }, { name: "Lost" }),
      "context.skills": () => editor.edits(agent, { skills: { remove: [seen[0].id] } }),
      "context.mode": () => editor.does("restoreRevision", agent, "revision: 1"),
      "context.activation": () => editor.sends(agent, "Hi", { draft: { activation: "MANUAL" } }),
    })) {
      expect(await refusalOf(attempt())).toMatchObject({ code: "FORBIDDEN", field });
    }
    expect(await stored()).toEqual(before);

    const context = { systemPrompt: "Kept.", mode: "CHAT", skills: { set: idsOf(seen) } };
    await editor.edits(agent, context, { name: agent.name });
    expect((await stored()).context).toEqual({ ...before.context, systemPrompt: "Kept." });
  });

  test("adds up with those of the editor's groups", async ({ admin, owner, editor }) => {
    const [skill, group] = [await owner.createsSkill(), await admin.createsGroup([editor])];
    await owner.grants(skill, editor, "EDIT", { fields: ["description"] });
    await owner.grantsToGroup(skill, group, "EDIT", { fields: ["name"] });
    const update = (input) =>
      editor.mutate("updateSkill", { id: skill.id, ...input }, "{ writableFields }");

    expect((await update({ name: "both", description: "Both." })).writableFields).toEqual([
      "name",
      "description",
    ]);
    expect((await refusalOf(update({ promptTemplate: "No." }))).field).toBe("promptTemplate");
  });

  test.for([
    ["USE", ["name"]],
    ["MANAGE", ["name"]],
    ["EDIT", []],
    ["EDIT", ["promptTemplate"]],
  ])("of %s to %j is bad input", async ([level, fields], { owner, editor }) => {
    const grant = owner.grants(await owner.createsAgent(), editor, level, { fields });

    expect(await refusalOf(grant)).toMatchObject({ code: "BAD_INPUT", field: "fields" });
  });
});

describe("a test chat", () => {
  test("runs the unsaved changes in every round, and stores none", async ({
    owner,
    editor,
    shared,
    model,
  }) => {
    const { agent, seen, hidden, stored } = shared;
    await owner.edits(agent, { model: model.reference, systemPrompt: "Saved." });
    const before = await stored();
    const draft = { systemPrompt: "Unsaved.", skills: { remove: [seen[0].id] } };
    model.script(
      calls({ name: "expand_skill", arguments: { name: seen[1].name } }),
      says("Tried."),
      says("Hi."),
    );

    await editor.chats(agent, "Try", { draft });
    const plain = await editor.chats(agent, "Hello");

    const prompts = model.requests.map(({ body }) => body.messages[0].content);
    expect(prompts.map((text) => [text.split("\n")[0], text.match(/<skill>/g).length])).toEqual([
      ["Unsaved.", 4],
      ["Unsaved.", 4],
      ["Saved.", 5],
    ]);
    expect(await stored()).toEqual(before);
    expect((await editor.ask("{ conversations { nodes { id } } }")).nodes).toEqual([
      { id: plain.conversationId },
    ]);
    const attach = editor.sends(agent, "Try", { draft: { skills: { add: [hidden[0].id] } } });
    expect((await refusalOf(attach)).code).toBe("BAD_INPUT");
  });

  test("ends at its next tool call once its sender may no longer edit", async ({
    owner,
    editor,
    shared,
    model,
  }) => {
    const { agent, seen } = shared;
    const step = held();
    model.script(step);
    const chat = editor.chats(agent, "Try", { draft: { model: model.reference } });
    await step.started;

    await owner.grants(agent, editor, "USE");
    step.call({ name: "expand_skill", arguments: { name: seen[0].name } });
    step.finish("tool_calls");

    expect((await chat).end).toMatchObject({ type: "ErrorEvent", code: "FORBIDDEN" });
  });
});

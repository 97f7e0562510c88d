import { actorFor } from "@cadre/core/access";
import { updateAgent } from "@cadre/core/agents";
import { Input, invoke, operation } from "@cadre/core/platform";
import { grantAccess } from "@cadre/core/sharing";
import { idsOf } from "@cadre/testkit/person";
import { describe, expect } from "vitest";
import { addModel, refusalOf } from "../../testing/fixtures.ts";
import { test } from "../../testing/half-shared.ts";

const historyOf = (person, { id }, page = "") =>
  person.ask(`{ revisions(resourceId: "${id}" ${page}) {
    totalCount
    pageInfo { hasNextPage endCursor }
    nodes { number author { id } changes { field before after } }
  } }`);

describe("history", () => {
  test("tells who changed what, across pages", async ({ owner, editor }) => {
    const skill = await owner.createsSkill({ promptTemplate: "One." });
    await owner.grants(skill, editor, "EDIT");
    await editor.mutate("updateSkill", { id: skill.id, promptTemplate: "Two." });
    await owner.mutate("updateSkill", { id: skill.id, defaultConfig: { tone: "dry" } });

    const first = await historyOf(editor, skill, "first: 2");
    const rest = await historyOf(editor, skill, `after: "${first.pageInfo.endCursor}"`);

    expect(first.nodes).toEqual([
      {
        number: 3,
        author: { id: owner.id },
        changes: [{ field: "defaultConfig", before: null, after: { tone: "dry" } }],
      },
      {
        number: 2,
        author: { id: editor.id },
        changes: [{ field: "promptTemplate", before: "One.", after: "Two." }],
      },
    ]);
    expect([first.pageInfo.hasNextPage, rest.pageInfo.hasNextPage]).toEqual([true, false]);
    expect(rest).toMatchObject({ totalCount: 3, nodes: [{ number: 1 }] });
    expect((await refusalOf(historyOf(editor, skill, `after: "x"`))).field).toBe("after");
  });

  test("shows a change to hidden skills as a count, or not at all", async ({
    owner,
    editor,
    shared: { agent, hidden },
  }) => {
    await owner.edits(agent, { skills: { order: idsOf(hidden).toReversed() } });
    await owner.edits(agent, { skills: { remove: [hidden[0].id] } });

    expect((await historyOf(editor, agent, "first: 2")).nodes).toMatchObject([
      { changes: [{ field: "skills", before: { hiddenCount: 5 }, after: { hiddenCount: 4 } }] },
      { changes: [] },
    ]);
  });

  test("is closed to a role that may read only the other kind", async ({ admin, owner }) => {
    const role = await admin.createsRole(["skill:read", "agent:create"]);
    const person = await admin.addsPerson("member", [role.name]);
    const agent = await owner.createsAgent();
    await owner.grants(agent, person, "MANAGE");

    for (const attempt of [
      () => historyOf(person, agent),
      () => person.watches(agent, 0).next(),
      () => person.ask(`{ impact(resourceId: "${agent.id}") { hiddenCount } }`),
      () => person.does("duplicate", agent),
    ]) {
      expect((await refusalOf(attempt())).message).toContain("agent:read");
    }
  });
});

describe("restoring", () => {
  test("stores a skill's old content as a new revision, once", async ({ cadre, owner }) => {
    const skill = await owner.createsSkill({ promptTemplate: "Be {{tone}}." });
    const original = await cadre.stored(skill);
    const changes = { name: "new", promptTemplate: "New.", configSchema: { type: "object" } };
    await owner.mutate("updateSkill", { id: skill.id, ...changes });

    await owner.does("restoreRevision", skill, "revision: 1");
    await owner.does("restoreRevision", skill, "revision: 1");

    const later = { revision: 3, revisions: 3, updated_at: expect.any(Date) };
    expect(await cadre.stored(skill)).toEqual({ ...original, ...later });
    expect((await refusalOf(owner.does("restoreRevision", skill, "revision: 9"))).code).toBe(
      "NOT_FOUND",
    );
  });

  test("conflicts with a save that the restorer has not seen", async ({
    owner,
    editor,
    shared,
  }) => {
    await owner.edits(shared.agent, { systemPrompt: "Second." });
    await owner.edits(shared.agent, { systemPrompt: "Third." });

    expect(
      await refusalOf(editor.does("restoreRevision", shared.agent, "revision: 1, baseRevision: 2")),
    ).toMatchObject({ code: "CONFLICT", conflicts: [{ yours: "", theirs: "Third." }] });
  });

  test("drops the hidden only when told to", async ({ owner, editor, shared }) => {
    const { agent, seen, stored } = shared;
    await owner.edits(agent, { skills: { reset: "ALL" } });

    expect(await refusalOf(editor.does("restoreRevision", agent, "revision: 1"))).toMatchObject({
      code: "DROPS_HIDDEN",
      hiddenCount: 5,
    });
    await editor.does("restoreRevision", agent, "revision: 1, dropHidden: true");

    expect((await stored()).context.skills).toEqual({ list: idsOf(seen) });
  });
});

describe("a copy", () => {
  test("is its maker's, holds what they see, and is edited apart from its source", async ({
    cadre,
    admin,
    editor,
    shared: { agent, seen, stored },
  }) => {
    await admin.edits(agent, { systemPrompt: "Original.", maxRounds: 99 });
    const source = await stored();

    const copy = await editor.does("duplicate", agent);

    expect(await cadre.stored(copy)).toMatchObject({
      name: `${agent.name} copy`,
      owner_id: editor.id,
      visibility: "PRIVATE",
      grants: null,
      revisions: 1,
      context: { ...source.context, skills: { list: idsOf(seen) }, maxRounds: null },
    });
    await editor.edits(copy, { systemPrompt: "Mine.", skills: { reset: "NONE" } });
    expect(await stored()).toEqual(source);
  });

  test("of a skill gets a free name within the limit, or the one asked for", async ({
    cadre,
    owner,
  }) => {
    const skill = await owner.createsSkill({ name: "n".repeat(64), defaultConfig: { a: 1 } });
    const source = await cadre.stored(skill);
    const copy = async (name = "") => cadre.stored(await owner.does("duplicate", skill, name));

    const copies = [await copy(), await copy(), await copy(`name: "mine"`)];
    await owner.mutate("updateSkill", { id: copies[0].id, defaultConfig: { a: 2 } });

    expect(copies.map(({ name }) => name.replace(/^n+/, "…"))).toEqual([
      "… copy",
      "… copy 2",
      "mine",
    ]);
    expect(await refusalOf(copy(`name: "Mine"`))).toMatchObject({
      code: "CONFLICT",
      field: "name",
    });
    expect(await cadre.stored(skill)).toEqual(source);
  });

  test("keeps the model, or follows the default if that is gone", async ({
    cadre,
    admin,
    owner,
    model,
  }) => {
    await using other = await addModel(admin);
    await admin.mutate("updateAiSettings", { defaultModel: model.reference }, "{ enabled }");
    const agent = await owner.createsAgent({ model: other.reference });
    const copied = async () => (await cadre.stored(await owner.does("duplicate", agent))).context;

    expect((await copied()).model).toBe(`${other.id}/test-model`);
    await admin.ask(`mutation { deleteProvider(id: "${other.id}") }`);
    expect((await copied()).model).toBeNull();
  });
});

test("operations that join their caller's transaction roll back with it", async ({
  cadre,
  owner,
  member,
  shared: { agent, stored },
}) => {
  const snapshot = async () => [
    await stored(),
    await cadre.sql("select *, (select count(*) from audit_entries) from counters"),
  ];
  const before = await snapshot();
  const breaksOff = operation({
    name: "test.breakOff",
    input: Input({}),
    permission: "signed-in",
    effect: "write",
    async run(_input, call) {
      await invoke(updateAgent, { id: agent.id, name: "Lost" }, call);
      await invoke(grantAccess, { resourceId: agent.id, userId: member.id, level: "USE" }, call);
      throw new Error("Broken off.");
    },
  });
  const { platform } = cadre;
  const caller = { platform, door: "api", actor: await actorFor(platform, owner.id) };

  await expect(invoke(breaksOff, {}, caller)).rejects.toThrow("Broken off.");

  expect(await snapshot()).toEqual(before);
});

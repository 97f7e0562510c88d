import { startMcpServer } from "@cadre/testkit/mcp-server";
import { idsOf } from "@cadre/testkit/person";
import { holdLocks } from "@cadre/testkit/statements";
import { describe, expect } from "vitest";
import { refusalOf, test, untilALockIsAwaited } from "../../testing/fixtures.ts";

const listing = (skills, subagents = []) => ({
  skills: { set: idsOf(skills) },
  subagents: { set: idsOf(subagents) },
});

describe("the gaps of a share", () => {
  const gapsOf = (person, { id }) =>
    person.ask(`{ shareGaps(agentId: "${id}") {
      hiddenCount usesAllSkills
      gaps { reference { id name } via { id name } lackedBy { id } lackedByEveryone canGrant }
    } }`);

  test("reach through subagents and round a cycle, and filling them completes the runs", async ({
    admin,
    owner,
    editor,
    member,
  }) => {
    const [direct, nested] = [await owner.createsSkill(), await owner.createsSkill()];
    const subagent = await owner.createsAgent(listing([nested]));
    const agent = await owner.createsAgent(listing([direct], [subagent]));
    await owner.edits(subagent, { subagents: { add: [agent.id] } });
    const group = await admin.createsGroup([member]);
    await owner.grantsToGroup(agent, group, "USE");
    await owner.grants(agent, editor, "USE");
    await owner.grants(direct, editor, "EDIT");
    const both = [{ id: group.id }, { id: editor.id }];

    expect((await gapsOf(owner, agent)).gaps).toMatchObject([
      { reference: subagent, via: null, lackedBy: both },
      { reference: direct, via: null, lackedBy: [{ id: group.id }] },
      { reference: nested, via: subagent, lackedBy: both },
    ]);
    expect(await owner.fillsGaps(agent, [direct, subagent, nested])).toBe(5);

    expect(await gapsOf(owner, agent)).toEqual({ gaps: [], hiddenCount: 0, usesAllSkills: false });
    const { effective } = await member.reads(agent, "{ effective { skills { id name } } }");
    expect(effective.skills).toEqual([direct]);
  });

  test("of a public agent are lacked by everyone, and filling publishes nothing", async ({
    cadre,
    admin,
  }) => {
    const skill = await admin.createsSkill();
    const agent = await admin.createsAgent(listing([skill]), { visibility: "PUBLIC" });

    expect((await gapsOf(admin, agent)).gaps).toMatchObject([{ lackedByEveryone: true }]);
    expect(await admin.fillsGaps(agent, [skill])).toBe(0);
    expect((await cadre.stored(skill)).visibility).toBe("PRIVATE");
  });

  test("are only counted where the manager may not see, and are filled all or none", async ({
    cadre,
    owner,
    editor,
    member,
  }) => {
    const managed = await owner.createsSkill({ name: "a-managed" });
    const [usable, hidden] = [await owner.createsSkill(), await owner.createsSkill()];
    const agent = await owner.createsAgent(listing([managed, usable, hidden]));
    await owner.grants(managed, editor, "MANAGE");
    await owner.grants(usable, editor, "USE");
    await owner.grants(agent, editor, "MANAGE");
    await owner.grants(agent, member, "USE");
    const before = await gapsOf(editor, agent);

    expect(before).toMatchObject({
      gaps: [
        { reference: managed, canGrant: true },
        { reference: usable, canGrant: false },
      ],
      hiddenCount: 1,
    });
    expect(await editor.fillsGaps(agent, [hidden])).toBe(0);
    expect((await refusalOf(editor.fillsGaps(agent, [managed, usable]))).code).toBe("FORBIDDEN");

    expect(await gapsOf(editor, agent)).toEqual(before);
    expect(
      await cadre.sql(
        `select operation, refusal from audit_entries where actor_id = '${editor.id}' and operation <> 'session.start'`,
      ),
    ).toEqual([{ operation: "agent.fillGaps", refusal: "FORBIDDEN" }]);
  });

  test("do not tell what a subagent lists that the manager may only use", async ({
    owner,
    editor,
    member,
  }) => {
    const [secret, common] = [await owner.createsSkill(), await owner.createsSkill()];
    const closed = await owner.createsAgent(listing([secret, common]), { name: "a-closed" });
    const inner = await editor.createsAgent(listing([]), { name: "c-inner" });
    for (const thing of [secret, common, closed]) await owner.grants(thing, editor, "USE");
    await editor.edits(inner, listing([common]));
    const open = await editor.createsAgent(listing([], [inner]), { name: "b-open" });
    const agent = await editor.createsAgent(listing([], [closed, open]));
    await editor.grants(agent, member, "USE");

    expect(await gapsOf(editor, agent)).toMatchObject({
      gaps: [
        { reference: closed },
        { reference: open },
        { reference: inner, via: open },
        { reference: common, via: inner },
      ],
      hiddenCount: 1,
    });
  });

  test("are filled without lowering a grant that was made meanwhile", async ({
    cadre,
    owner,
    member,
  }) => {
    const skill = await owner.createsSkill();
    const agent = await owner.createsAgent(listing([skill]));
    await owner.grants(agent, member, "USE");
    const rival = await holdLocks(
      cadre.databaseUrl,
      `update shareables set visibility = 'SHARED' where id = '${skill.id}';
       insert into grants values ('${skill.id}', '${member.id}', 'MANAGE', null, false)`,
    );

    const filling = owner.fillsGaps(agent, [skill]);
    await untilALockIsAwaited(cadre);
    await rival.release();

    expect(await filling).toBe(0);
    expect((await cadre.stored(skill)).grants).toMatchObject([{ level: "MANAGE" }]);
  });
});

describe("the impact", () => {
  const impactOf = (person, { id }) =>
    person.ask(`{ impact(resourceId: "${id}") { agents { id name listed } hiddenCount } }`);

  test("of a skill names the viewer's agents that get it, and counts the others", async ({
    owner,
    member,
  }) => {
    const skill = await owner.createsSkill();
    await owner.grants(skill, member, "USE");
    const fromAll = await owner.createsAgent();
    const listed = await owner.createsAgent(listing([skill]));
    await owner.createsAgent({ skills: { remove: [skill.id] } });
    await owner.createsAgent(listing([]));
    await owner.does("moveToTrash", await owner.createsAgent(listing([skill])));
    await member.createsAgent();
    await member.grants(await member.createsAgent(listing([skill])), owner, "USE");

    expect(await impactOf(owner, skill)).toEqual({
      agents: [
        { ...listed, listed: true },
        { ...fromAll, listed: false },
      ],
      hiddenCount: 1,
    });
  });

  test("of a server is also on those that list only one of its tools", async ({ admin }) => {
    await using mcp = await startMcpServer();
    const server = await admin.mutate("createMcpServer", { name: "desk", url: mcp.url });
    const agent = await admin.createsAgent({ tools: { set: [`${server.id}/echo`] } });

    expect((await impactOf(admin, server)).agents).toEqual([{ ...agent, listed: true }]);
  });

  test("of an agent is on those that have it as a subagent", async ({ owner }) => {
    const subagent = await owner.createsAgent();
    const agent = await owner.createsAgent(listing([], [subagent]));

    expect((await impactOf(owner, subagent)).agents).toEqual([{ ...agent, listed: true }]);
  });
});

import { identify } from "@cadre/core/access";
import { invoke, LIVE_SERVERS_SQL } from "@cadre/core/platform";
import { watchSaves } from "@cadre/core/sharing";
import { expect } from "vitest";
import { refusalOf, startServer, test } from "../../testing/fixtures.ts";

const LOSSES = {
  "a revoked grant": ({ owner, agent, group }) =>
    owner.ask(`mutation { revokeAccess(resourceId: "${agent.id}", groupId: "${group.id}") }`),
  "a lowered grant": ({ owner, agent, group }) => owner.grantsToGroup(agent, group, "USE"),
  "going private": ({ owner, agent }) => owner.does("setVisibility", agent, "visibility: PRIVATE"),
  "leaving the group": ({ admin, group, person }) =>
    admin.mutate("updateGroup", { id: group.id, remove: [person.id] }),
  "deleting the group": ({ admin, group }) =>
    admin.ask(`mutation { deleteGroup(id: "${group.id}") }`),
  "a role taken away": ({ admin, person }) =>
    admin.mutate("updateUser", { id: person.id, roles: [] }),
  "a role made smaller": ({ admin, role }) =>
    admin.mutate("updateRole", { id: role.id, permissions: ["skill:read"] }),
  deactivation: ({ admin, person }) => admin.mutate("updateUser", { id: person.id, active: false }),
};

test.for(Object.keys(LOSSES))(
  "%s holds from the next request and ends a subscription, on another server too",
  async (loss, { cadre, admin, owner }) => {
    await using replica = await startServer(cadre.databaseUrl);
    const role = await admin.createsRole(["agent:read", "agent:update", "skill:read"]);
    const person = (await admin.addsPerson("editor", [role.name])).at(replica.url);
    const [agent, group] = [await owner.createsAgent(), await admin.createsGroup([person])];
    await owner.grantsToGroup(agent, group, "EDIT");
    const saves = person.watches(agent, 1);
    await person.edits(agent, { systemPrompt: "Allowed." });
    expect((await saves.next()).value).toEqual({ revision: 2 });

    await LOSSES[loss]({ admin, owner, person, agent, group, role });

    const { code } = await refusalOf(person.edits(agent, { systemPrompt: "Too late." }));
    expect(["FORBIDDEN", "NOT_FOUND", "UNAUTHENTICATED"]).toContain(code);
    expect((await refusalOf(saves.next())).code).toBe(code);
    expect((await cadre.stored(agent)).revision).toBe(2);
  },
);

test("a subscription that goes on answers with the rights that are left", async ({
  admin,
  owner,
}) => {
  const person = await admin.addsMemberWith("user:manage");
  const agent = await owner.createsAgent();
  await owner.grants(agent, person, "EDIT");
  const saves = person.watches(agent, 0, "{ author { email } }");
  expect((await saves.next()).value.author.email).toBe(owner.email);

  await admin.mutate("updateUser", { id: person.id, roles: ["member"] });
  await owner.edits(agent, { systemPrompt: "Saved." });

  expect((await saves.next()).value.author.email).toBeNull();
  await saves.return();
});

test("a right that is lost while a subscription opens still ends it", async ({
  cadre: { platform },
  admin,
  owner,
  editor,
}) => {
  const [agent, group] = [await owner.createsAgent(), await admin.createsGroup([editor])];
  await owner.grantsToGroup(agent, group, "EDIT");
  const actor = await identify(platform, "session", editor.headers.cookie.split("=")[1]);
  await admin.mutate("updateGroup", { id: group.id, remove: [editor.id] });

  const input = { resourceId: agent.id, after: 0 };
  const saves = await invoke(watchSaves, input, { platform, door: "web", actor });

  await expect(saves.next()).rejects.toMatchObject({ code: "NOT_FOUND" });
});

test("a save is announced even if the server was not listening just then", async ({
  cadre,
  owner,
}) => {
  const agent = await owner.createsAgent();
  const saves = owner.watches(agent, 0);
  await saves.next();

  await cadre.sql(`select pg_terminate_backend(pid, 5000) from pg_locks
    where locktype = 'advisory' and objid::int in (${LIVE_SERVERS_SQL})`);
  await owner.edits(agent, { systemPrompt: "Saved." });

  expect((await saves.next()).value).toEqual({ revision: 2 });
  await saves.return();
});

test("a manager who gives up their grant is told what they may still do", async ({
  owner,
  editor,
}) => {
  const agent = await owner.createsAgent();
  await owner.grants(agent, editor, "MANAGE");

  expect(
    await editor.ask(`mutation { setVisibility(resourceId: "${agent.id}", visibility: PRIVATE) {
      can { edit share } writableFields ... on Agent { context { mode } }
    } }`),
  ).toEqual({ can: { edit: false, share: false }, writableFields: [], context: null });
});

import { PASSWORD, Person, unique } from "@cadre/testkit/person";
import { holdLocks } from "@cadre/testkit/statements";
import { describe, expect } from "vitest";
import { refusalOf, test, untilALockIsAwaited } from "../../testing/fixtures.ts";

const newcomer = () => ({ email: `${unique("new")}@example.com`, name: "New", password: PASSWORD });
const deletesRole = (person, { id }) => person.ask(`mutation { deleteRole(id: "${id}") }`);

describe("a custom role", () => {
  test("gives its permissions, and is deleted only once nobody has it", async ({ admin }) => {
    const person = await admin.addsMemberWith("skill:publish");

    await person.createsSkill({ visibility: "PUBLIC" });
    expect((await refusalOf(deletesRole(admin, person.role))).code).toBe("CONFLICT");
    await admin.mutate("updateUser", { id: person.id, roles: ["member"] });
    await deletesRole(admin, person.role);

    expect((await admin.ask("{ roles { id name } }")).map(({ id }) => id)).not.toContain(
      person.role.id,
    );
  });

  test.for([
    [{ name: " Admin " }, "CONFLICT", "name"],
    [{ permissions: ["skill:fly"] }, "BAD_INPUT", "permissions.0"],
  ])("with %j is refused by field", async ([input, code, field], { admin }) => {
    const creation = admin.mutate("createRole", { name: "new", permissions: [], ...input });

    expect(await refusalOf(creation)).toMatchObject({ code, field });
  });

  test("that is deleted while it is being given is refused by name", async ({ cadre, admin }) => {
    const role = await admin.createsRole([]);
    const rival = await holdLocks(
      cadre.databaseUrl,
      `select from roles where name = 'admin' for update; delete from roles where id = '${role.id}'`,
    );

    const refusal = refusalOf(admin.mutate("createUser", { ...newcomer(), roles: [role.name] }));
    await untilALockIsAwaited(cadre);
    await rival.release();

    expect(await refusal).toMatchObject({ code: "BAD_INPUT", field: "roles" });
  });
});

test("a built-in role cannot be changed or deleted", async ({ admin }) => {
  const { id } = (await admin.ask("{ roles { id builtIn } }")).find(({ builtIn }) => builtIn);

  expect((await refusalOf(admin.mutate("updateRole", { id, name: "x" }))).code).toBe("FORBIDDEN");
  expect((await refusalOf(deletesRole(admin, { id }))).code).toBe("FORBIDDEN");
});

test("nobody hands out more than they hold, or takes over someone who holds more", async ({
  admin,
  member,
}) => {
  const deputy = await admin.addsMemberWith("user:manage", "role:manage");
  const greater = await admin.createsRole(["audit:read"]);
  const roles = [greater.name];

  for (const attempt of [
    () => deputy.createsRole(["chat:use", "audit:read"]),
    () => deputy.mutate("updateRole", { id: deputy.role.id, permissions: ["audit:read"] }),
    () => deputy.mutate("updateRole", { id: greater.id, permissions: [] }),
    () => deletesRole(deputy, greater),
    () => deputy.mutate("createUser", { ...newcomer(), roles }),
    () => deputy.mutate("updateUser", { id: member.id, roles }),
    () => deputy.mutate("updateUser", { id: deputy.id, roles: ["admin"] }),
    () => deputy.mutate("updateUser", { id: admin.id, email: "mine@example.com" }),
    () => deputy.ask(`mutation { createPasswordResetLink(userId: "${admin.id}") }`),
    () => deputy.mutate("createInvitation", { roles }, "{ link }"),
  ]) {
    expect(await refusalOf(attempt())).toMatchObject({
      code: "FORBIDDEN",
      message: expect.stringContaining("audit:read"),
    });
  }

  const offered = await deputy.ask("{ roles { name grantable } }");
  expect(offered).toContainEqual({ name: greater.name, grantable: false });
  expect(offered).toContainEqual({ name: "member", grantable: true });
  const lesser = await deputy.createsRole(["chat:use"]);
  await deputy.mutate("updateUser", { id: member.id, roles: [lesser.name] });
});

describe("an invitation", () => {
  async function invites(inviter, input = {}) {
    const made = await inviter.mutate("createInvitation", input, "{ link invitation { id } }");
    const token = made.link.split("#")[1];
    const accept = (person = new Person(inviter.url), details = {}) =>
      person.mutate("acceptInvitation", { token, ...newcomer(), ...details }, "{ roles { name } }");
    return { id: made.invitation.id, token, accept };
  }

  test("signs its bearer in with its roles, and is stored only as a hash", async ({
    cadre,
    admin,
  }) => {
    const invitation = await invites(admin, { email: "Invited@example.com", roles: ["manager"] });
    const bearer = new Person(cadre.url);
    const stored = await cadre.sql(
      "select credentials::text from credentials union select audit_entries::text from audit_entries",
    );

    expect(await bearer.ask(`{ invitation(token: "${invitation.token}") { email } }`)).toEqual({
      email: "invited@example.com",
    });
    expect((await refusalOf(invitation.accept(bearer))).field).toBe("email");
    expect(await invitation.accept(bearer, { email: "INVITED@example.com" })).toEqual({
      roles: [{ name: "manager" }],
    });
    expect(await bearer.ask("{ viewer { email } }")).toEqual({ email: "invited@example.com" });
    expect(JSON.stringify(stored)).not.toContain(invitation.token);
  });

  test("works once, even for two at the same time, and outlasts a refusal", async ({ admin }) => {
    const { accept } = await invites(admin);
    expect((await refusalOf(accept(undefined, { email: admin.email }))).code).toBe("CONFLICT");

    const outcomes = await Promise.allSettled([accept(), accept()]);

    expect(outcomes.map(({ reason }) => reason?.field ?? "in").toSorted()).toEqual(["in", "token"]);
  });

  const ENDINGS = {
    "it is revoked": ({ admin, id }) => admin.ask(`mutation { revokeInvitation(id: "${id}") }`),
    "it expires": ({ cadre, id }) =>
      cadre.sql(`update credentials set expires_at = now() - interval '1s' where id = '${id}'`),
    "its inviter is deactivated": ({ admin, inviter }) =>
      admin.mutate("updateUser", { id: inviter.id, active: false }),
    "its inviter may no longer invite": ({ admin, inviter }) =>
      admin.mutate("updateUser", { id: inviter.id, roles: ["member"] }),
    "its role outgrows its inviter": ({ admin, role }) =>
      admin.mutate("updateRole", { id: role.id, permissions: ["shareable:oversee"] }),
    "its role is deleted": ({ admin, role }) => deletesRole(admin, role),
  };

  test.for(Object.keys(ENDINGS))("no longer works once %s", async (ending, { cadre, admin }) => {
    const inviter = await admin.addsMemberWith("user:manage");
    const role = await admin.createsRole(["chat:use"]);
    const { id, accept } = await invites(inviter, { roles: [role.name] });
    expect(await admin.ask("{ invitations { id } }")).toContainEqual({ id });

    await ENDINGS[ending]({ cadre, admin, inviter, role, id });

    expect(await refusalOf(accept())).toMatchObject({ code: "BAD_INPUT", field: "token" });
  });
});

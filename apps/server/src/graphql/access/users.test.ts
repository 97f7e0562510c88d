import { PASSWORD, Person } from "@cadre/testkit/person";
import { expect } from "vitest";
import { refusalOf, startCadre, test } from "../../testing/fixtures.ts";

const person = (email, more = {}) => ({ email, name: "New", password: PASSWORD, ...more });

test("a new person is a member, with a handle of their own", async ({ admin }) => {
  const selection = "{ handle email roles { name } }";

  const first = await admin.mutate("createUser", person("Same.Name@example.com"), selection);
  const second = await admin.mutate("createUser", person("same.name@example.org"), selection);

  expect(first).toEqual({
    handle: "same-name",
    email: "same.name@example.com",
    roles: [{ name: "member" }],
  });
  expect(second.handle).toBe("same-name-2");
});

test.for([
  [{ email: "no address" }, "BAD_INPUT", "email"],
  [{ email: "ADMIN@example.com" }, "CONFLICT", "email"],
  [{ password: "short" }, "BAD_INPUT", "password"],
  [{ name: " " }, "BAD_INPUT", "name"],
  [{ roles: ["emperor"] }, "BAD_INPUT", "roles"],
])("a person with %j is refused by field", async ([input, code, field], { admin }) => {
  expect(
    await refusalOf(admin.mutate("createUser", person("new@example.com", input))),
  ).toMatchObject({ code, field });
});

test("a member sees colleagues' names, and cannot see or search their emails", async ({
  admin,
  member,
  owner,
}) => {
  const find = (viewer, search) =>
    viewer.ask(`{ users(search: "${search}") { nodes { id email roles { name } } } }`);

  expect((await find(member, owner.email.split("@")[0])).nodes).toEqual([
    { id: owner.id, email: null, roles: null },
  ]);
  expect((await find(member, owner.email)).nodes).toEqual([]);
  expect((await find(admin, owner.email)).nodes).toMatchObject([{ email: owner.email }]);
});

test("a change of role holds from the next request", async ({ admin, member }) => {
  const publish = () => member.createsSkill({ visibility: "PUBLIC" });
  expect(await refusalOf(publish())).toMatchObject({ code: "FORBIDDEN", field: "visibility" });

  await admin.mutate("updateUser", { id: member.id, roles: ["Manager"] });
  await publish();

  await admin.mutate("updateUser", { id: member.id, roles: [] });
  expect((await refusalOf(member.createsSkill())).message).toContain("skill:create");
});

test("deactivating someone ends their sign-ins and keys", async ({ admin, member }) => {
  const integrator = await member.withKey();

  await admin.mutate("updateUser", { id: member.id, active: false });

  expect(await member.ask("{ viewer { id } }")).toBeNull();
  expect((await refusalOf(new Person(member.url).signsIn(member.email))).code).toBe(
    "UNAUTHENTICATED",
  );
  await admin.mutate("updateUser", { id: member.id, active: true });
  await new Person(member.url).signsIn(member.email);
  expect(await integrator.ask("{ viewer { id } }")).toBeNull();
});

test("the last admin stays, even when two remove each other at once", async () => {
  await using cadre = await startCadre();
  const { admin } = cadre;
  for (const change of [{ roles: ["member"] }, { active: false }]) {
    expect((await refusalOf(admin.mutate("updateUser", { id: admin.id, ...change }))).code).toBe(
      "CONFLICT",
    );
  }
  const second = await admin.addsPerson("second", ["admin"]);

  await Promise.allSettled([
    admin.mutate("updateUser", { id: second.id, roles: [] }),
    second.mutate("updateUser", { id: admin.id, roles: [] }),
  ]);

  expect(await cadre.sql("select from role_holders")).toHaveLength(1);
});

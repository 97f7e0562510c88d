import { randomUUID } from "node:crypto";
import { idsOf } from "@cadre/testkit/person";
import { expect } from "vitest";
import { refusalOf, test } from "../../testing/fixtures.ts";

const membersOf = async (viewer, { id }) =>
  idsOf((await viewer.ask(`{ users(groupId: "${id}") { nodes { id } } }`)).nodes);

test("a group is made, found, changed and deleted with its grants", async ({
  cadre,
  admin,
  owner,
  editor,
  member,
}) => {
  const group = await admin.mutate("createGroup", { name: " 财务 100% ", memberIds: [editor.id] });
  const skill = await owner.createsSkill();
  await owner.grantsToGroup(skill, group, "USE");
  await admin.mutate("updateGroup", { ...group, add: [member.id, member.id], remove: [editor.id] });

  expect(
    (await admin.ask(`{ groups(search: "0%") { nodes { name memberCount grantCount } } }`)).nodes,
  ).toEqual([{ name: "财务 100%", memberCount: 1, grantCount: 1 }]);
  expect(await membersOf(owner, group)).toEqual([member.id]);
  expect(
    await owner.ask(`{ sharing(resourceId: "${skill.id}") { grants { recipient { kind id } } } }`),
  ).toEqual({ grants: [{ recipient: { kind: "GROUP", ...group } }] });

  await admin.ask(`mutation { deleteGroup(id: "${group.id}") }`);
  expect((await cadre.stored(skill)).grants).toBeNull();
  expect((await refusalOf(owner.grantsToGroup(skill, group, "USE"))).code).toBe("NOT_FOUND");
});

test("a refused change to a group stores nothing", async ({ admin, editor, member }) => {
  const [group, other] = [await admin.createsGroup([editor]), await admin.createsGroup()];
  const refusalFor = (input) =>
    refusalOf(admin.mutate("updateGroup", { id: group.id, remove: [editor.id], ...input }));

  for (const id of [randomUUID(), "a,b}"]) {
    expect(await refusalFor({ add: [member.id, id] })).toMatchObject({ field: "add" });
  }
  expect(await refusalFor({ name: other.name.toUpperCase() })).toMatchObject({
    code: "CONFLICT",
    field: "name",
  });
  expect(await membersOf(admin, group)).toEqual([editor.id]);
});

test("only someone who could give all that a group holds can add to it", async ({
  admin,
  owner,
  member,
}) => {
  const keeper = await admin.addsMemberWith("group:manage");
  const [skill, group] = [await owner.createsSkill(), await keeper.createsGroup()];
  await owner.grantsToGroup(skill, group, "EDIT");
  const adds = (person) => keeper.mutate("updateGroup", { id: group.id, add: [person.id] });
  const expectRefused = async () => {
    expect(await refusalOf(adds(keeper))).toMatchObject({ code: "FORBIDDEN", field: "add" });
  };

  await expectRefused();
  await owner.grants(skill, keeper, "EDIT");
  await expectRefused();
  await owner.grants(skill, keeper, "MANAGE");
  await admin.mutate("updateUser", { id: keeper.id, roles: [keeper.role.name] });
  await expectRefused();
  await admin.mutate("updateUser", { id: keeper.id, roles: [keeper.role.name, "member"] });
  await adds(keeper);

  await owner.revokes(skill, keeper);
  await adds(member);
  expect(await membersOf(admin, group)).toHaveLength(2);
  expect(keeper.heard.join()).not.toContain(skill.name);
});

test("the audit log names only those who really came and went", async ({
  cadre,
  admin,
  owner,
  editor,
  member,
}) => {
  const group = await admin.createsGroup([editor]);
  const update = (input) => admin.mutate("updateGroup", { id: group.id, ...input });

  await update({ add: [editor.id, member.id], remove: [owner.id] });
  await update({ name: group.name, add: [member.id], remove: [owner.id] });
  await update({ description: "New.", remove: [editor.id] });

  expect(
    await cadre.sql(
      `select fields, detail from audit_entries where subject_id = '${group.id}' order by id`,
    ),
  ).toEqual([
    { fields: [], detail: "added editor" },
    { fields: ["add"], detail: "added member" },
    { fields: ["description", "remove"], detail: "removed editor" },
  ]);
});

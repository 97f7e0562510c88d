import { act, createRole, expect, expectSoundLayout, test } from "./fixtures.ts";
import { button, field } from "./things.ts";

test("a custom role is built, given, changed and, once nobody has it, deleted", async ({
  page,
  api,
  addPerson,
}) => {
  await page.goto("/roles");
  await button(page, "New role").click();
  await field(page, "Name").fill("Member");
  await page.getByRole("group", { name: "Audit log" }).getByRole("checkbox").check();
  await button(page, "Create role").click();
  await expect(page.getByText("A role already has this name.")).toBeVisible();
  await expectSoundLayout(page);
  await field(page, "Name").fill("Auditor");
  await button(page, "Create role").click();
  const custom = page.getByRole("region", { name: "Custom" });
  await custom.getByText("Auditor", { exact: true }).click();
  await expect(custom.getByText("Read and export the audit log")).toBeVisible();

  const auditor = await addPerson("auditor", "auditor");
  await act(page, "Auditor", "Edit");
  await page.getByRole("checkbox", { name: "Create skills" }).check();
  await expect(page.getByText("they also need “List and open the skills")).toBeVisible();
  await button(page, "Save").click();
  await expect(custom).toContainText("2 of");
  const { viewer } = await auditor.api("{ viewer { permissions } }");
  expect(viewer.permissions).toEqual(["skill:create", "audit:read"]);
  await expectSoundLayout(page);

  await act(page, "Auditor", "Delete");
  await button(page, "Delete role").click();
  await expect(page.getByRole("alert")).toContainText("One person has this role");
  await api('mutation ($id: ID!) { updateUser(input: { id: $id, roles: ["member"] }) { id } }', {
    id: auditor.id,
  });
  await button(page, "Delete role").click();
  await expect(page.getByText("No custom roles")).toBeVisible();
});

test("the editor offers only what the viewer holds, in their language", async ({
  api,
  addPerson,
}) => {
  await createRole(api, "designer", ["role:manage", "chat:use"]);
  const { page } = await addPerson("designer", "designer");
  await page.goto("/roles");
  await expect(page.getByRole("button", { name: "Actions for" })).toHaveAccessibleName(
    "Actions for Designer",
  );
  await act(page, "Designer", "New role from this one");
  await expect(page.getByRole("checkbox")).toHaveCount(2);
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(2);
  await button(page, "Cancel").click();

  await page.getByRole("button", { name: "Account menu" }).click();
  await page.getByRole("menuitemradio", { name: "中文" }).click();
  await button(page, "新建角色").click();
  await expect(page.getByRole("checkbox", { name: "创建、修改和删除自定义角色" })).toBeVisible();
});

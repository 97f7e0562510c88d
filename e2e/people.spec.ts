import {
  act,
  admin,
  clipboardOf,
  createRole,
  expect,
  expectSoundLayout,
  signIn,
  test,
} from "./fixtures.ts";
import { button, field } from "./things.ts";

test("an admin adds a person, finds them and changes their name and role", async ({ page }) => {
  await page.goto("/people");
  await page.getByRole("button", { name: "Add person" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name").fill("New member");
  await dialog.getByLabel("Email").fill(admin.email);
  await dialog.getByLabel("First password").fill("member-password");
  await dialog.getByRole("button", { name: "Add person" }).click();
  await expect(dialog.getByLabel("Email")).toHaveAttribute("aria-invalid", "true");
  await expectSoundLayout(page);
  await dialog.getByLabel("Email").fill("member@example.com");
  await dialog.getByRole("button", { name: "Add person" }).click();

  const row = page.getByRole("row").filter({ hasText: "member@example.com" });
  await expect(row.getByRole("cell", { name: "Member", exact: true })).toBeVisible();
  await page.getByRole("searchbox").fill("new mem");
  await expect(page.getByRole("row").filter({ hasText: admin.email })).toBeHidden();

  await act(page, "New member", "Edit");
  await dialog.getByLabel("Name").fill("New manager");
  await dialog.getByRole("checkbox", { name: "Member" }).uncheck();
  await dialog.getByRole("checkbox", { name: "Manager" }).check();
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole("button", { name: "Actions for New manager" })).toBeFocused();
  await page.reload();
  await expect(row).toContainText("New manager");
  await expect(row.getByRole("cell", { name: "Manager", exact: true })).toBeVisible();
  await expectSoundLayout(page);
});

test("a deactivated person cannot sign in until reactivated", async ({ page, addPerson }) => {
  const member = await addPerson("member", "member");
  await page.goto("/people");
  await act(page, "member", "Deactivate");
  await expect(page.getByText("Deactivated")).toBeVisible();
  await expect(signIn(member.page, member)).rejects.toThrow();

  await act(page, "member", "Reactivate");
  await expect(page.getByText("Deactivated")).toBeHidden();
  await signIn(member.page, member);
});

test("a copied reset link sets a new password", async ({ page, addPerson }) => {
  const member = await addPerson("member", "member");
  await page.goto("/people");
  await act(page, "member", "Make a password reset link");
  await page.getByRole("button", { name: "Copy link" }).click();
  await expectSoundLayout(page);

  await member.page.goto(await clipboardOf(page));
  await member.page.getByRole("textbox", { name: "New password" }).fill("another-password");
  await member.page.keyboard.press("Enter");
  await expect(member.page.getByRole("navigation", { name: "Main" })).toBeVisible();
  await signIn(member.page, { email: member.email, password: "another-password" });
});

test("a member sees names, but no one else's email and no way to manage", async ({ addPerson }) => {
  const { page } = await addPerson("member", "member");
  await page.goto("/people");
  await expect(page.getByRole("row")).toHaveCount(3);
  await expect(page.getByRole("main")).not.toContainText(admin.email);
  await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
});

test("an invitation's link makes one account, and a revoked one makes none", async ({
  page,
  addPerson,
}) => {
  await page.goto("/people");
  await page.getByRole("link", { name: "Invitations" }).click();
  const dialog = page.getByRole("dialog");
  async function invite(email: string) {
    await button(page, "Invite by link").click();
    await dialog.getByLabel("Email").fill(email);
    await dialog.getByRole("checkbox", { name: "Manager" }).check();
    await button(dialog, "Create link").click();
    await expect(dialog).toBeHidden();
    await button(page, "Copy link").click();
    return clipboardOf(page);
  }
  const link = await invite("invited@example.com");
  const revokedLink = await invite("");
  await expect(page.getByRole("listitem").last()).toContainText("Manager, Member");
  await expectSoundLayout(page);
  await button(page, "Revoke invitation: Anyone with the link").click();
  await button(dialog, "Revoke").click();
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await expect(field(page, "Invitation link")).toBeHidden();

  const { page: visitor } = await addPerson("member", "member");
  await visitor.goto(revokedLink);
  await expect(visitor).toHaveTitle("This invitation does not work · Cadre");
  await visitor.goto(link);
  await expect(visitor.getByText("you are signed in as member")).toBeVisible();
  await button(visitor, "Sign out and accept it").click();
  await expect(field(visitor, "Email")).toHaveValue("invited@example.com");
  await field(visitor, "Name").fill("Invited");
  await visitor.getByLabel("Password").fill("invited-password");
  await button(visitor, "Create account").click();
  await expect(button(visitor, "Account menu for Invited")).toBeVisible();
  await visitor.goto(link);
  await expect(visitor).toHaveTitle("This invitation does not work · Cadre");

  await page.reload();
  await expect(page.getByText("No open invitations")).toBeVisible();
  await page.goto("/people");
  await expect(page.getByRole("row", { name: "Invited" })).toContainText("Manager, Member");
});

test("someone who manages people is offered nothing beyond what they hold", async ({
  api,
  addPerson,
}) => {
  await createRole(api, "recruiter", ["user:manage"]);
  const { page } = await addPerson("recruiter", "recruiter");
  await page.goto("/people");
  await expect(page.getByRole("row")).toHaveCount(3);
  await expect(page.getByRole("button", { name: "Actions for" })).toHaveAccessibleName(
    "Actions for recruiter",
  );

  await page.getByRole("link", { name: "Invitations" }).click();
  await button(page, "Invite by link").click();
  await expect(page.getByRole("checkbox")).toHaveAccessibleName("Recruiter");
  await page.getByRole("checkbox").check();
  await button(page, "Create link").click();
  await expect(page.getByRole("listitem")).toContainText("Recruiter · Invited by recruiter");
});

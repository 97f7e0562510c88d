import type { Page } from "@playwright/test";
import { admin, clipboardOf, expect, expectSoundLayout, signIn, test } from "./fixtures.ts";

async function act(page: Page, name: string, action: string): Promise<void> {
  await page.getByRole("button", { name: `Actions for ${name}` }).click();
  await page.getByRole("menuitem", { name: action }).click();
}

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

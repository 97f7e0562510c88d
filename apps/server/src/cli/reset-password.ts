import type { Settings } from "../settings.ts";
import { joinInstallation } from "./installation.ts";

export async function resetPassword(email: string, settings: Settings): Promise<void> {
  await using scope = new AsyncDisposableStack();
  const platform = await joinInstallation(scope, settings);

  const { invoke } = await import("@cadre/core/platform");
  const { generatePassword, operator } = await import("@cadre/core/access");
  const password = await invoke(generatePassword, { email }, operator(platform));
  console.log(`The new password of ${email} is:\n\n  ${password}\n\nChange it under Account.`);
}

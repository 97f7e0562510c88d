import { existsSync } from "node:fs";
import { runningLocalPostgres } from "@cadre/local-postgres";
import { Refusal } from "@cadre/rules";
import type { Settings } from "../settings.ts";
import { openInstallation } from "./installation.ts";

/** Works beside a running server, and without one. */
export async function resetPassword(email: string, settings: Settings): Promise<void> {
  const { dataDir } = settings;
  if (!settings.databaseUrl && !existsSync(dataDir)) {
    const advice = "Give the CADRE_DATA_DIR or DATABASE_URL that the server uses.";
    throw new Refusal("NOT_FOUND", `There is no installation in ${dataDir}. ${advice}`);
  }
  await using scope = new AsyncDisposableStack();
  const databaseUrl = settings.databaseUrl ?? (await runningLocalPostgres(dataDir));
  const { platform } = await openInstallation(scope, { ...settings, databaseUrl });

  const { invoke } = await import("@cadre/core/platform");
  const { generatePassword, operator } = await import("@cadre/core/access");
  const password = await invoke(generatePassword, { email }, operator(platform));
  console.log(`The new password of ${email} is:\n\n  ${password}\n\nChange it under Account.`);
}

// The `cadre` command.
import { LocalPostgresError } from "@cadre/local-postgres";
import { Refusal } from "@cadre/rules";
import { Command } from "commander";
import { resetPassword } from "./cli/reset-password.ts";
import { start } from "./cli/start.ts";
import { type Flags, readSettings } from "./settings.ts";

const DATA_DIR = ["--data-dir <folder>", "where the data is kept (or CADRE_DATA_DIR)"] as const;

const program = new Command("cadre").description("Where a team builds, shares and runs AI agents.");

program
  .command("start")
  .description("serve the API and the web app")
  .option("--host <address>", "the address to listen on (or HOST; 127.0.0.1)")
  .option("--port <number>", "the port to listen on (or PORT; 4400)")
  .option(...DATA_DIR)
  .action((flags: Flags) => start(readSettings(flags, process.env)));

program
  .command("reset-password")
  .description("give a person a new password, and end their sign-ins")
  .argument("<email>")
  .option(...DATA_DIR)
  .action((email: string, flags: Flags) => resetPassword(email, readSettings(flags, process.env)));

try {
  await program.parseAsync();
} catch (error) {
  const isExplained = error instanceof Refusal || error instanceof LocalPostgresError;
  console.error(isExplained ? error.message : error);
  process.exitCode = 1;
}
// Idle connections to model providers would otherwise keep the process for some seconds.
process.exit();

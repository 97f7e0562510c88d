// One person's skills, on this machine or on another server.
import { badInput } from "@cadre/rules";
import { type Flags, readRemote, readSettings } from "../../settings.ts";
import { localLibrary } from "./local.ts";
import { remoteLibrary } from "./remote.ts";
import type { Library } from "./report.ts";

export interface SkillFlags extends Pick<Flags, "dataDir"> {
  as?: string;
  json?: boolean;
}

export async function openLibrary(
  scope: AsyncDisposableStack,
  flags: SkillFlags,
): Promise<Library> {
  const remote = readRemote(process.env);
  if (!remote) return localLibrary(scope, readSettings(flags, process.env), flags.as);
  if (flags.as || flags.dataDir) {
    throw badInput("CADRE_URL", "--as and --data-dir are for this machine. Unset CADRE_URL first.");
  }
  return remoteLibrary(remote);
}

import { activePeople, normalizeEmail, User } from "@cadre/core/access";
import { type Actor, type Caller, invoke, type Platform } from "@cadre/core/platform";
import { exportSkills, importSkills, zip } from "@cadre/core/skill-files";
import { badInput, Refusal } from "@cadre/rules";
import type { Settings } from "../../settings.ts";
import { joinInstallation } from "../installation.ts";
import type { Library } from "./report.ts";

/** It has the rights of the person named, and no more. */
export async function localLibrary(
  scope: AsyncDisposableStack,
  settings: Settings,
  email: string | undefined,
): Promise<Library> {
  const platform = await joinInstallation(scope, settings);
  const caller: Caller = { platform, door: "cli", actor: await personOf(platform, email) };
  return {
    async import(file) {
      const { entries, problems } = await invoke(importSkills, { file }, caller);
      const shown = entries.map(({ path, outcome, license = null, skill: { id, name } }) => {
        return { path, outcome, license, skill: { id, name } };
      });
      return { entries: shown, problems };
    },
    export: async (names) => zip(await invoke(exportSkills, { names }, caller)),
  };
}

async function personOf({ database }: Platform, email: string | undefined): Promise<Actor> {
  const em = database.fork();
  const where = { active: true, ...(email && { email: normalizeEmail(email) }) };
  const [user, another] = await em.find(User, where, { limit: 2, orderBy: { id: "asc" } });
  if (!user) {
    const nobody = "Nobody has an account yet. Open the link that `npm start` prints.";
    throw new Refusal("NOT_FOUND", email ? `No active person has the email ${email}.` : nobody);
  }
  if (another) {
    throw badInput(
      "as",
      `Several people use this Cadre. Say whose skills these are: --as ${user.email}`,
    );
  }
  const [person] = await activePeople(em, [user.id]);
  return person!;
}

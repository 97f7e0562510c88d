import { getInstalls, installSkill, listSkillStore, uninstallSkill } from "@cadre/core/skills";
import { builder, calling } from "../builder.ts";
import { ID_ARGS, listing, SEARCH_ARGS } from "../connections.ts";
import { batched } from "../context.ts";
import { Skill, SkillConnection } from "./skills.ts";

const loadInstall = batched(getInstalls, { cache: false });

builder.objectField(Skill, "installed", (t) =>
  t.boolean({
    description: "The viewer has added it to all of their own runs.",
    resolve: async ({ id }, _args, context) => Boolean(await loadInstall(context, id)),
  }),
);

builder.queryField("skillStore", (t) =>
  t.field({
    type: SkillConnection,
    description: "The public skills, those shared with the caller and those installed, by name.",
    args: { ...SEARCH_ARGS, category: t.arg.string(), installed: t.arg.boolean() },
    ...listing(listSkillStore),
  }),
);

builder.mutationFields((t) => ({
  installSkill: t.field({
    type: Skill,
    description: "Adds the skill to all of the caller's runs outside chat mode. It edits no agent.",
    args: ID_ARGS,
    ...calling(installSkill),
  }),
  uninstallSkill: t.field({ type: Skill, args: ID_ARGS, ...calling(uninstallSkill) }),
}));

import {
  createSkillFromTemplate,
  listSkillTemplates,
  type SkillTemplateView,
} from "@cadre/core/skill-templates";
import { builder, calling, SIGNED_IN } from "../builder.ts";
import { Enforcement, RENDERS, SkillParameter } from "../skills/parts.ts";
import { Skill } from "../skills/skills.ts";

const SkillTemplate = builder.objectRef<SkillTemplateView>("SkillTemplate").implement({
  description: "A built-in skill, of which anyone who may create skills can take a copy.",
  authScopes: SIGNED_IN,
  fields: (t) => ({
    key: t.exposeString("key"),
    name: t.exposeString("name", { description: "The name that it installs under, if free." }),
    displayName: t.exposeString("displayName"),
    description: t.exposeString("description"),
    category: t.exposeString("category"),
    requiredTools: t.exposeStringList("requiredTools"),
    enforcement: t.expose("enforcement", { type: Enforcement }),
    parameters: t.expose("parameters", { type: [SkillParameter] }),
    resourceCount: t.exposeInt("resourceCount"),
    promptTemplate: t.exposeString("promptTemplate"),
  }),
});

builder.queryField("skillTemplates", (t) =>
  t.field({ type: [SkillTemplate], ...calling(listSkillTemplates) }),
);

builder.mutationField("createSkillFromTemplate", (t) =>
  t.field({
    type: Skill,
    description: "Makes a private skill of the caller's own.",
    args: {
      key: t.arg.string({ required: true }),
      name: t.arg.string({
        description: "Omitted means the template's name, with -2, -3… if that is taken.",
      }),
    },
    extensions: RENDERS,
    ...calling(createSkillFromTemplate),
  }),
);

import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { SkillChoicesDocument } from "./generated/graphql.ts";
import { within } from "./selection.ts";
import { type AgentFormProps, SelectionPicker } from "./SelectionPicker.tsx";
import { texts } from "./texts.ts";
import { useThingFinder } from "./use-finder.ts";

export function SkillsField(props: AgentFormProps): ReactNode {
  const words = useTexts(texts).skills;
  const finder = useThingFinder(SkillChoicesDocument);
  return <SelectionPicker {...props} field="skills" words={words} finder={finder} />;
}

/** Offers only what is among the agent's skills. */
export function PreloadsField(props: AgentFormProps): ReactNode {
  const words = useTexts(texts).preloadSkills;
  const { skills } = props.editor.values;
  const anySkill = useThingFinder(SkillChoicesDocument);
  const typed = anySkill.typing.typed.trim().toLowerCase();
  const listed = skills.items.filter(({ name }) => name.toLowerCase().includes(typed));
  const finder =
    skills.mode === "all"
      ? { ...anySkill, choices: within(anySkill.choices, skills) }
      : {
          ...anySkill,
          choices: within(listed, skills),
          query: { fetching: false },
          hasMore: false,
        };
  return <SelectionPicker {...props} field="preloadSkills" words={words} finder={finder} />;
}

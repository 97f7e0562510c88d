import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { Fold } from "../../ui/Fold.tsx";
import {
  type ChoiceFragment,
  SkillChoicesDocument,
  SubagentChoicesDocument,
} from "./generated/graphql.ts";
import { within } from "./selection.ts";
import { type AgentFormProps, SelectionPicker } from "./SelectionPicker.tsx";
import { texts } from "./texts.ts";
import { type Choice, type Finder, useFinder } from "./use-finder.ts";

function choicesOf(things: ChoiceFragment[], viewerId: string): Choice[] {
  return things.map(({ owner, ...thing }) => ({
    ...thing,
    ownerName: owner?.id === viewerId ? undefined : owner?.name,
  }));
}

function useSkillFinder(): Finder {
  const viewer = useViewer();
  return useFinder(SkillChoicesDocument, (skills) => choicesOf(skills, viewer.id));
}

export function SkillsField(props: AgentFormProps): ReactNode {
  const { hints, ...labels } = useTexts(texts).skills;
  const finder = useSkillFinder();
  return <SelectionPicker {...props} field="skills" hints={hints} search={{ finder, ...labels }} />;
}

/** Offers only what is among the agent's skills. */
export function PreloadsField(props: AgentFormProps): ReactNode {
  const { hints, ...labels } = useTexts(texts).preloadSkills;
  const { skills } = props.editor.values;
  const anySkill = useSkillFinder();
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
  return (
    <SelectionPicker
      {...props}
      field="preloadSkills"
      hints={hints}
      search={{ finder, ...labels }}
    />
  );
}

function SubagentsField(props: AgentFormProps): ReactNode {
  const { hints, ...labels } = useTexts(texts).subagents;
  const viewer = useViewer();
  const finder = useFinder(SubagentChoicesDocument, (agents) =>
    choicesOf(agents, viewer.id).filter(({ id }) => id !== props.agent?.id),
  );
  return (
    <SelectionPicker {...props} field="subagents" hints={hints} search={{ finder, ...labels }} />
  );
}

const withoutChoices = ["tools", "knowledge", "mcpServers"] as const;

/** The selections that are stored, and that no run reads. */
export function DormantSelections(props: AgentFormProps): ReactNode {
  const t = useTexts(texts);
  const hasError = [...withoutChoices, "subagents" as const].some(props.editor.errorAt);
  return (
    <Fold label={t.more} needsAttention={hasError}>
      <Text size="xs" c="dimmed">
        {t.moreHint}
      </Text>
      <Stack gap="lg">
        <SubagentsField {...props} />
        {withoutChoices.map((field) => (
          <SelectionPicker key={field} {...props} field={field} hints={t.futureHints} />
        ))}
      </Stack>
    </Fold>
  );
}

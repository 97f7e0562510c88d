import { Group, Text, TextInput } from "@mantine/core";
import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import { Fold } from "../../ui/Fold.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import { commonTexts } from "../../ui/texts.ts";
import { mostNames, Part } from "./outlook-parts.tsx";
import { texts } from "./texts.ts";
import { toolTexts } from "./tool-texts.ts";
import { type RuledTool, ToolChip } from "./ToolChip.tsx";
import type { Effective } from "./use-outlook.ts";
import type { OwnChoices } from "./use-own-choices.ts";

interface OfferedToolsProps {
  effective: Effective;
  choices: OwnChoices | undefined;
}

/** The tools that a run starts with, and those that it can load later. */
export function OfferedTools({ effective, choices }: OfferedToolsProps): ReactNode {
  const t = useTexts(toolTexts);
  const { nothing, hiddenItems } = useTexts(texts);
  const labels = useTexts(fieldNames);
  const { activates, hiddenToolCount, onDemandToolCount } = effective;
  const first = new Map(effective.tools.map((tool) => [tool.id, tool]));
  const inReach = effective.toolRules.map(({ tool, rule, alwaysAsks }) => ({
    ...tool,
    ...first.get(tool.id),
    rule,
    alwaysAsks,
  }));
  const denied = (choices?.made ?? [])
    .filter(({ rule }) => rule === "DENY")
    .filter(({ toolId }) => !inReach.some(({ id }) => id === toolId))
    .map(({ toolId, toolName, rule }) => ({ id: toolId, name: toolName, rule }));
  const offered = [...inReach.filter(({ id }) => first.has(id)), ...denied];
  const later = inReach.filter(({ id }) => !first.has(id));
  const pinnedCount = effective.tools.filter(({ source }) => source).length + hiddenToolCount;
  const laterCount = onDemandToolCount - pinnedCount;

  return (
    <Part title={labels.tools}>
      {offered.length + hiddenToolCount === 0 && <Text size="xs">{nothing}</Text>}
      <Chips
        tools={offered.toSorted((one, other) => one.name.localeCompare(other.name))}
        choices={choices}
      />
      {hiddenToolCount > 0 && <Text size="xs">{hiddenItems(hiddenToolCount)}</Text>}
      {choices && offered.length > 0 && (
        <Text size="xs" c="dimmed">
          {t.chooseHint}
        </Text>
      )}
      {laterCount > 0 && (
        <Fold label={activates ? t.activatable(laterCount) : t.pinnable(laterCount)}>
          <OnDemand tools={later} choices={choices} />
          {laterCount > later.length && (
            <Text size="xs">{hiddenItems(laterCount - later.length)}</Text>
          )}
        </Fold>
      )}
    </Part>
  );
}

interface ChipsProps {
  tools: RuledTool[];
  choices: OwnChoices | undefined;
}

function Chips({ tools, choices }: ChipsProps): ReactNode {
  if (tools.length === 0) return null;
  return (
    <Group gap={4}>
      {tools.map((tool) => (
        <ToolChip key={tool.id} tool={tool} choices={choices} />
      ))}
    </Group>
  );
}

function OnDemand({ tools, choices }: ChipsProps): ReactNode {
  const t = useTexts(toolTexts);
  const { andMore } = useTexts(texts);
  const { noMatch } = useTexts(commonTexts);
  const [search, setSearch] = useState("");
  const sought = search.trim().toLowerCase();
  const found = tools.filter(({ name, source }) =>
    `${source} ${name}`.toLowerCase().includes(sought),
  );
  return (
    <>
      {(tools.length > mostNames || search) && (
        <TextInput
          type="search"
          aria-label={t.findTool}
          placeholder={t.findTool}
          leftSection={<Search size={14} />}
          value={search}
          onChange={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <Chips tools={found.slice(0, mostNames)} choices={choices} />
      {found.length > mostNames && (
        <Text size="xs" c="dimmed">
          {andMore(found.length - mostNames)}
        </Text>
      )}
      {sought && found.length === 0 && <Text size="xs">{noMatch(search)}</Text>}
    </>
  );
}

import { Badge, Button, Combobox, Group, Text, useCombobox } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { Bot, Check, ChevronsUpDown } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { ErrorMessage } from "../../ui/problems.tsx";
import { AgentChoicesDocument, type ChatAgentFragment } from "./generated/graphql.ts";
import { chatTexts } from "./texts.ts";

interface AgentPickerProps {
  agent: ChatAgentFragment | null | undefined;
  onPick: (agentId: string) => void;
}

export function AgentPicker({ agent, onPick }: AgentPickerProps): ReactNode {
  const t = useTexts(chatTexts);
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(typed.trim(), 150);
  const [{ data, error }] = useQuery({
    query: AgentChoicesDocument,
    variables: { search: search || undefined },
  });
  const combobox = useCombobox({
    onDropdownOpen: () => combobox.focusSearchInput(),
    onDropdownClose: () => setTyped(""),
  });
  const choices = data?.agents.nodes ?? [];
  const unlisted = (data?.agents.totalCount ?? 0) - choices.length;

  // Enter then picks the best match.
  const highlightFirst = useEffectEvent(() => void combobox.selectFirstOption());
  useEffect(() => highlightFirst(), [data]);

  function pick(agentId: string): void {
    combobox.closeDropdown();
    onPick(agentId);
  }

  return (
    <Combobox store={combobox} width={320} position="top-start" shadow="md" onOptionSubmit={pick}>
      <Combobox.Target targetType="button" withAriaAttributes={false}>
        <Button
          variant="default"
          size="xs"
          maw={220}
          aria-label={agent ? t.agentIs(agent.name) : undefined}
          aria-haspopup="listbox"
          aria-expanded={combobox.dropdownOpened}
          leftSection={<Bot size={14} />}
          rightSection={<ChevronsUpDown size={12} />}
          onClick={() => combobox.toggleDropdown()}
        >
          <Text span inherit truncate lh={1.5}>
            {agent?.name ?? t.chooseAgent}
          </Text>
        </Button>
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Search
          aria-label={t.searchAgents}
          placeholder={t.searchAgents}
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Escape" && combobox.focusTarget()}
        />
        <Combobox.Options aria-label={t.chooseAgent} mah={280} style={{ overflowY: "auto" }}>
          {choices.map(({ id, name, description, enabled }) => (
            <Combobox.Option key={id} value={id} disabled={!enabled}>
              <Group gap={6} wrap="nowrap">
                <Text size="sm" fw={500} truncate>
                  {name}
                </Text>
                {id === agent?.id && <Check size={14} />}
                {!enabled && <Badge>{t.agentOff}</Badge>}
              </Group>
              <Text size="xs" opacity={0.85} truncate>
                {description}
              </Text>
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {choices.length === 0 && (
          <Combobox.Empty>
            {error ? <ErrorMessage error={error} /> : t.noAgentMatches}
          </Combobox.Empty>
        )}
        {unlisted > 0 && (
          <Combobox.Footer fz="xs" c="dimmed">
            {t.moreAgents(unlisted)}
          </Combobox.Footer>
        )}
      </Combobox.Dropdown>
    </Combobox>
  );
}

import { CloseButton, Text } from "@mantine/core";
import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { SearchPicker, useTyping } from "../../ui/SearchPicker.tsx";
import { AgentChoicesDocument, ChosenAgentDocument } from "./generated/graphql.ts";
import classes from "./library.module.css";
import { texts } from "./texts.ts";

interface AgentFilterProps {
  id: string | undefined;
  onChange: (id: string | undefined) => void;
}

/** Chooses the agent against which the cards show their missing tools. */
export function AgentFilter({ id, onChange }: AgentFilterProps): ReactNode {
  const t = useTexts(texts);
  const typing = useTyping();
  const [query] = useQuery({
    query: AgentChoicesDocument,
    variables: { search: typing.search },
    pause: !typing.started,
  });
  const [chosen] = useQuery({ query: ChosenAgentDocument, variables: { id: id! }, pause: !id });
  const name = id && chosen.data?.agent?.name;

  const options = (query.data?.agents.nodes ?? []).map((agent) => ({
    id: agent.id,
    pick: () => onChange(agent.id),
    label: (
      <Text size="sm" truncate>
        {agent.name}
      </Text>
    ),
  }));
  const clear = id && (
    <CloseButton size="sm" aria-label={t.stopChecking} onClick={() => onChange(undefined)} />
  );
  return (
    <div className={classes.agent}>
      <SearchPicker
        aria-label={t.checkAgainst}
        placeholder={name ? t.checkedAgainst(name) : t.checkAgainst}
        classNames={{ input: name && classes.applied }}
        leftSection={<Bot />}
        rightSection={clear}
        typing={typing}
        query={query}
        options={options}
        hasMore={query.data?.agents.pageInfo.hasNextPage}
        nothing={t.noAgent}
      />
    </div>
  );
}

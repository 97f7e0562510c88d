import { Badge, Box, Button, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useMutation, useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import classes from "../../ui/list.module.css";
import { notify } from "../../ui/notify.tsx";
import { Section } from "../../ui/Page.tsx";
import { notifyError } from "../../ui/problems.tsx";
import { Loaded } from "../../ui/states.tsx";
import {
  RemoveToolChoiceDocument,
  ToolChoicesDocument,
  type ToolChoicesQuery,
} from "./generated/graphql.ts";
import { texts } from "./texts.ts";

const COLORS = { ALLOW: "green", ASK: "gray", DENY: "red" };

export function StandingChoices(): ReactNode {
  const t = useTexts(texts);
  const query = useQuery({ query: ToolChoicesDocument });
  return (
    <Section title={t.choices} description={t.choicesHint}>
      <Loaded query={query}>
        {({ toolChoices }) => (
          <ul className={classes.rows}>
            {toolChoices.map((choice) => (
              <ChoiceRow key={choice.id} choice={choice} />
            ))}
            {toolChoices.length === 0 && (
              <Text component="li" size="sm" c="dimmed" className={classes.row}>
                {t.noChoices}
              </Text>
            )}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}

function ChoiceRow({ choice }: { choice: ToolChoicesQuery["toolChoices"][number] }): ReactNode {
  const t = useTexts(texts);
  const [{ fetching }, removeChoice] = useMutation(RemoveToolChoiceDocument);
  const tool = choice.toolName;
  const agent = choice.agent?.name ?? t.goneAgent;
  const holder = choice.subagent ? t.asSubagent(choice.subagent.name, agent) : agent;

  async function remove(): Promise<void> {
    const { error } = await removeChoice({ id: choice.id });
    if (error) notifyError(error);
    else notify(t.removed);
  }

  return (
    <li className={classes.row}>
      <Box flex={1} miw={0}>
        <Text size="sm" fw={600}>
          {tool}
        </Text>
        <Text size="xs" c="dimmed">
          {holder}
        </Text>
      </Box>
      <Badge color={COLORS[choice.rule]}>{t.rules[choice.rule]}</Badge>
      <Button
        variant="default"
        size="xs"
        aria-label={t.removeChoice(tool, holder)}
        loading={fetching}
        onClick={remove}
      >
        {t.remove}
      </Button>
    </li>
  );
}

import { Badge, Stack, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { Fold } from "../../ui/Fold.tsx";
import list from "../../ui/list.module.css";
import { ErrorAlert } from "../../ui/problems.tsx";
import { useTyping } from "../../ui/SearchPicker.tsx";
import { TryRequestDocument } from "./generated/graphql.ts";
import { ItemLabel } from "./ItemLabel.tsx";
import classes from "./rows.module.css";
import { toolTexts } from "./tool-texts.ts";

/** What the activator finds for a request. It calls no chat model. */
export function ActivatorTrial({ agentId }: { agentId: string }): ReactNode {
  const t = useTexts(toolTexts);
  const { typed, setTyped, search: request = "" } = useTyping();
  const [{ data, error, fetching }] = useQuery({
    query: TryRequestDocument,
    variables: { agentId, request },
    pause: !request,
  });
  const matches = request ? data?.capabilityMatches : undefined;

  return (
    <Fold label={t.tryActivator}>
      <Stack role="group" aria-label={t.tryActivator} gap="xs">
        <TextInput
          label={t.request}
          description={t.requestHint}
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
        <ErrorAlert error={error} />
        {matches?.length === 0 && !fetching && (
          <Text role="status" size="xs">
            {t.nothingFound}
          </Text>
        )}
        {matches && matches.length > 0 && (
          <ul className={`${list.rows} ${classes.list}`}>
            {matches.map(({ reference, kind, chosen }) => (
              <li key={reference.id} className={`${list.row} ${classes.row}`}>
                <ItemLabel item={{ ...reference, source: reference.source ?? t.kinds[kind] }} />
                <Badge color={chosen ? "green" : "gray"} flex="none">
                  {chosen ? t.chosen : t.suggested}
                </Badge>
              </li>
            ))}
          </ul>
        )}
      </Stack>
    </Fold>
  );
}

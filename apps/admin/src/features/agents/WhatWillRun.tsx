import { Badge, Group, Stack, Text, Title } from "@mantine/core";
import { type ReactNode, useEffect, useState } from "react";
import { useClient } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { EditorPanel, PromptText } from "../../ui/editor/EditorPage.tsx";
import type { Editor } from "../../ui/editor/use-editor.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { type AgentFragment, type OutlookFragment, TryAgentDocument } from "./generated/graphql.ts";
import { ModelName } from "./ModelName.tsx";
import type { Item } from "./selection.ts";
import { texts } from "./texts.ts";
import { agentPatch, type AgentValues, selectionFields } from "./values.ts";

const mostNames = 24;

/** What the unsaved changes would lead to, from a dry run. Undefined if the server refuses them. */
function useDraftOutlook(
  id: string,
  { base, values }: Editor<AgentValues>,
): OutlookFragment | undefined {
  const client = useClient();
  const [outlook, setOutlook] = useState<OutlookFragment>();
  const patch = JSON.stringify(agentPatch(base.values, values, selectionFields).context);
  const changed = patch !== "{}";
  if (!changed && outlook) setOutlook(undefined);

  useEffect(() => {
    if (!changed) return undefined;
    let current = true;
    const timer = setTimeout(async () => {
      const { data } = await client.mutation(TryAgentDocument, { id, context: JSON.parse(patch) });
      if (current) setOutlook(data?.updateAgent.agent);
    }, 300);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [client, id, patch, changed]);

  return outlook;
}

export function WhatWillRun({
  agent,
  editor,
}: {
  agent: AgentFragment;
  editor: Editor<AgentValues>;
}): ReactNode {
  const t = useTexts(texts);
  const draft = useDraftOutlook(agent.id, editor);
  const { model, effective } = draft ?? agent;
  const { omissions, hiddenOmissionCount, undescribedSkillCount, systemPrompt } = effective;
  return (
    <EditorPanel title={t.willRun} description={draft ? t.willRunDraft : t.willRunSaved}>
      <Part title={t.labels.model}>
        <Group>
          <ModelName model={model} />
        </Group>
      </Part>
      <Part title={t.labels.skills}>
        <Names items={effective.skills} />
        {undescribedSkillCount > 0 && <Text size="xs">{t.undescribed(undescribedSkillCount)}</Text>}
      </Part>
      <Part title={t.tools}>
        <Names items={effective.tools} />
      </Part>
      {omissions.length + hiddenOmissionCount > 0 && (
        <Part title={t.leftOut}>
          {[
            ...Map.groupBy(omissions, ({ reason, detail }) =>
              [t.reasons[reason], detail].filter(Boolean).join(": "),
            ),
          ].map(([why, group]) => (
            <div key={why}>
              <Text size="xs" mb={4} c="var(--mantine-color-yellow-light-color)">
                {why}
              </Text>
              <Names items={group.map(({ reference }) => reference)} />
            </div>
          ))}
          {hiddenOmissionCount > 0 && (
            <Text size="xs">{t.hiddenOmissions(hiddenOmissionCount)}</Text>
          )}
        </Part>
      )}
      {systemPrompt && (
        <Fold label={t.fullPrompt}>
          <PromptText>{systemPrompt}</PromptText>
        </Fold>
      )}
    </EditorPanel>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack role="group" aria-label={title} gap={6}>
      <Title order={3} fz="xs" fw={500} c="dimmed">
        {title}
      </Title>
      {children}
    </Stack>
  );
}

function Names({ items }: { items: Item[] }): ReactNode {
  const t = useTexts(texts);
  if (items.length === 0) return <Text size="xs">{t.nothing}</Text>;
  return (
    <Group gap={4}>
      {items.slice(0, mostNames).map(({ id, name, description }) => (
        <Badge key={id} variant="default" fz="xs" h={22} maw="100%" title={description}>
          {name}
        </Badge>
      ))}
      {items.length > mostNames && (
        <Text size="xs" c="dimmed">
          {t.andMore(items.length - mostNames)}
        </Text>
      )}
    </Group>
  );
}

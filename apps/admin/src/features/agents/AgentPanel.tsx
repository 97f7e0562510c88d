import { Paper, Tabs } from "@mantine/core";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import type { Editor } from "../../ui/editor/use-editor.tsx";
import { LoadingState } from "../../ui/states.tsx";
import { ActivatorTrial } from "./ActivatorTrial.tsx";
import classes from "./AgentPanel.module.css";
import type { AgentFragment } from "./generated/graphql.ts";
import type { Item } from "./selection.ts";
import { texts } from "./texts.ts";
import { useOutlook } from "./use-outlook.ts";
import { useOwnChoices } from "./use-own-choices.ts";
import { type AgentValues, trialPatch } from "./values.ts";
import { WhatWillRun } from "./WhatWillRun.tsx";

const TestChat = lazy(async () => ({ default: (await import("./TestChat.tsx")).TestChat }));

interface AgentPanelProps {
  agent: AgentFragment;
  editor: Editor<AgentValues>;
}

/** Beside the fields: what they lead to, in theory and in a chat. */
export function AgentPanel({ agent, editor }: AgentPanelProps): ReactNode {
  const t = useTexts(texts);
  const canTest = useViewer().has("chat:use") && !editor.readOnly;
  const [tab, setTab] = useState<string | null>("outlook");
  const [tested, setTested] = useState(false);
  if (tab === "test" && !tested) setTested(true);
  const [person, setPerson] = useState<Item>();
  const draft = trialPatch(editor);
  const choices = useOwnChoices(agent, draft !== undefined);
  const forecast = useOutlook(agent, draft, person?.id, choices?.made ?? []);
  const addressee = { ...agent, name: editor.values.name, model: forecast?.outlook?.model ?? null };

  return (
    <Paper withBorder className={classes.panel}>
      <Tabs
        value={canTest ? tab : "outlook"}
        onChange={setTab}
        activateTabWithKeyboard={false}
        keepMountedMode="display-none"
        classNames={{ tab: classes.tab }}
      >
        <Tabs.List>
          <Tabs.Tab value="outlook">{t.willRun}</Tabs.Tab>
          {canTest && <Tabs.Tab value="test">{t.testChat}</Tabs.Tab>}
        </Tabs.List>
        <Tabs.Panel value="outlook" tabIndex={0} className={classes.outlook}>
          <WhatWillRun
            forecast={forecast?.userId === person?.id ? forecast : undefined}
            person={person}
            trial={choices && !person && <ActivatorTrial agentId={agent.id} />}
            choices={person ? undefined : choices}
            onPerson={agent.can.share || agent.can.toggle ? setPerson : undefined}
          />
        </Tabs.Panel>
        <Tabs.Panel value="test">
          <div className={classes.chat}>
            <Suspense fallback={<LoadingState />}>
              {tested && canTest && <TestChat agent={addressee} draft={draft} />}
            </Suspense>
          </div>
        </Tabs.Panel>
      </Tabs>
    </Paper>
  );
}

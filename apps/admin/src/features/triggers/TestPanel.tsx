import { Button, Group, Progress, Text } from "@mantine/core";
import { Play, Square } from "lucide-react";
import type { ReactNode } from "react";
import { useDraft } from "../../lib/drafts.ts";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { EditorPanel } from "../../ui/editor/EditorPage.tsx";
import { ErrorAlert } from "../../ui/problems.tsx";
import type { Case } from "./cases.ts";
import type { TestedSkillFragment } from "./generated/graphql.ts";
import { Results } from "./Results.tsx";
import { type Settings, TestSettings } from "./TestSettings.tsx";
import { texts } from "./texts.ts";
import { useTest } from "./use-test.ts";

const DEFAULTS: Settings = { agent: null, model: null, repeats: 1 };

interface TestPanelProps {
  skill: TestedSkillFragment;
  cases: Case[];
  descriptions: string[];
}

export function TestPanel({ skill, cases, descriptions }: TestPanelProps): ReactNode {
  const t = useTexts(texts);
  const viewer = useViewer();
  const [settings, setSettings] = useDraft(`triggers:${skill.id}:settings`, DEFAULTS);
  const { running, findings, error, start, stop } = useTest();
  if (skill.trashed) return <EditorPanel title={t.test} description={t.inTrash} />;
  if (!skill.can.edit || !viewer.has("chat:use")) {
    return <EditorPanel title={t.test} description={t.notAllowed} />;
  }

  const { agent, model, repeats } = settings;
  const input = {
    skillId: skill.id,
    cases,
    descriptions,
    repeats,
    agentId: agent?.id,
    model: agent?.can.edit === false ? null : model,
  };
  const calls = cases.length * descriptions.length * repeats;
  const { done = 0, total = 0 } = findings?.progress ?? {};
  return (
    <EditorPanel title={t.test} description={t.testHint}>
      <TestSettings settings={settings} onChange={setSettings} />
      <Group gap="sm" wrap="nowrap">
        <Button
          variant="default"
          flex="none"
          leftSection={running ? <Square size={14} /> : <Play size={14} />}
          disabled={!running && calls === 0}
          onClick={running ? stop : () => start(input)}
        >
          {running ? t.stop : t.run}
        </Button>
        {running && (
          <Progress flex={1} aria-label={t.progress} value={(100 * done) / (total || 1)} />
        )}
        <Text size="xs" c="dimmed">
          {running ? t.doneOf(done, total) : t.calls(calls)}
        </Text>
      </Group>
      <ErrorAlert error={error} />
      {findings && <Results findings={findings} current={input} running={running} />}
    </EditorPanel>
  );
}

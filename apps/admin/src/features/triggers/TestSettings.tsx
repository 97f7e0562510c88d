import { Select } from "@mantine/core";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { ModelPicker } from "../../ui/ModelPicker.tsx";
import { ErrorMessage } from "../../ui/problems.tsx";
import { useTyping } from "../../ui/SearchPicker.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { type HostAgentFragment, HostAgentsDocument } from "./generated/graphql.ts";
import { texts } from "./texts.ts";
import classes from "./triggers.module.css";

const REPEATS = ["1", "2", "3", "4", "5"];

export interface Settings {
  agent: HostAgentFragment | null;
  model: string | null;
  repeats: number;
}

interface TestSettingsProps {
  settings: Settings;
  onChange: (settings: Settings) => void;
}

export function TestSettings({ settings, onChange }: TestSettingsProps): ReactNode {
  const t = useTexts(texts);
  const viewer = useViewer();
  const { agent, model, repeats } = settings;
  return (
    <div className={classes.settings}>
      {viewer.has("agent:read") && (
        <AgentPicker
          value={agent}
          onChange={(chosen) =>
            onChange({ repeats, agent: chosen, model: chosen?.model?.reference ?? null })
          }
        />
      )}
      {viewer.has("model:read") && (
        <ModelPicker
          label={t.model}
          offerDefault={!agent}
          disabled={agent?.can.edit === false}
          value={model}
          onChange={(chosen) => onChange({ ...settings, model: chosen })}
        />
      )}
      <Select
        label={t.repeats}
        data={REPEATS}
        allowDeselect={false}
        value={String(repeats)}
        onChange={(chosen) => onChange({ ...settings, repeats: Number(chosen) })}
      />
    </div>
  );
}

interface AgentPickerProps {
  value: HostAgentFragment | null;
  onChange: (agent: HostAgentFragment | null) => void;
}

function AgentPicker({ value, onChange }: AgentPickerProps): ReactNode {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const typing = useTyping();
  const search = typing.search === value?.name ? undefined : typing.search;
  const [{ data, error, fetching }] = useQuery({
    query: HostAgentsDocument,
    variables: { search },
    pause: !typing.started,
  });
  const found = data?.agents.nodes ?? [];
  const agents = !value || found.some(({ id }) => id === value.id) ? found : [value, ...found];
  const nothing = fetching ? common.loading : t.noAgent;

  return (
    <Select
      className={classes.wide}
      label={t.agent}
      placeholder={t.anyAgent}
      searchable
      clearable
      clearButtonProps={{ "aria-label": t.clearAgent }}
      nothingFoundMessage={error ? <ErrorMessage error={error} /> : nothing}
      data={agents.map(({ id, name }) => ({ value: id, label: name }))}
      value={value?.id ?? null}
      onFocus={typing.start}
      onSearchChange={typing.setTyped}
      onChange={(chosen) => onChange(agents.find(({ id }) => id === chosen) ?? null)}
    />
  );
}

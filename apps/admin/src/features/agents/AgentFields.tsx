import { DEFAULT_MAX_ROUNDS } from "@cadre/rules";
import { Divider, Text, Textarea, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { ChoiceField } from "../../ui/ChoiceField.tsx";
import { type Editor, textProps } from "../../ui/editor/use-editor.tsx";
import { ModelPicker } from "../../ui/ModelPicker.tsx";
import type { AgentFragment } from "./generated/graphql.ts";
import { SkillsField } from "./SkillsField.tsx";
import { texts } from "./texts.ts";
import type { AgentValues } from "./values.ts";

interface AgentFieldsProps {
  editor: Editor<AgentValues>;
  agent: AgentFragment | undefined;
}

export function AgentFields({ editor, agent }: AgentFieldsProps): ReactNode {
  const t = useTexts(texts);
  const { readOnly } = editor;
  if (agent && !agent.context) return <Text>{agent.description}</Text>;
  return (
    <>
      <TextInput
        label={t.labels.name}
        placeholder={t.nameExample}
        required
        autoFocus={!agent}
        autoComplete="off"
        {...textProps(editor, "name")}
      />
      <Textarea
        label={t.labels.description}
        placeholder={readOnly ? undefined : t.descriptionExample}
        autosize
        {...textProps(editor, "description")}
      />
      <ContextFields editor={editor} agent={agent} />
    </>
  );
}

function ContextFields({ editor, agent }: AgentFieldsProps): ReactNode {
  const t = useTexts(texts);
  const canLimit = useViewer().has("agent:limit");
  const { values, readOnly, change, errorAt } = editor;
  return (
    <>
      <Textarea
        label={t.labels.systemPrompt}
        description={t.instructionsHint}
        placeholder={t.instructionsExample}
        autosize
        minRows={6}
        maxRows={24}
        {...textProps(editor, "systemPrompt")}
      />
      <ModelPicker
        label={t.labels.model}
        offerDefault
        value={values.model}
        error={errorAt("model")}
        readOnly={readOnly}
        onChange={(model) => change({ model })}
      />
      <ChoiceField
        label={t.labels.mode}
        description={t.modeHints[values.mode]}
        choices={t.modes}
        value={values.mode}
        error={errorAt("mode")}
        readOnly={readOnly}
        onChange={(mode) => change({ mode })}
      />
      <Divider />
      <SkillsField
        field="skills"
        editor={editor}
        hiddenCount={agent?.context?.skills.hiddenCount ?? 0}
      />
      <SkillsField
        field="preloadSkills"
        editor={editor}
        hiddenCount={agent?.context?.preloadSkills.hiddenCount ?? 0}
      />
      {canLimit && (
        <>
          <Divider />
          <TextInput
            type="number"
            label={t.labels.maxRounds}
            description={t.roundsHint}
            placeholder={`${t.byDefault}: ${DEFAULT_MAX_ROUNDS}`}

            styles={{ wrapper: { maxWidth: 140 } }}
            value={values.maxRounds ?? ""}
            error={errorAt("maxRounds")}
            readOnly={readOnly}
            onChange={({ currentTarget: { value } }) =>
              change({ maxRounds: value ? Number(value) : null })
            }
          />
        </>
      )}
    </>
  );
}

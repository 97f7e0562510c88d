import { TagsInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { ChoiceField } from "../../ui/ChoiceField.tsx";
import { type Editor, textProps } from "../../ui/editor/use-editor.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { CodeInput } from "./CodeInput.tsx";
import { texts } from "./texts.ts";
import { jsonFields, type SkillValues } from "./values.ts";

const fields = [...jsonFields, "requiredTools", "enforcement"] as const;

export function AdvancedSettings({ editor }: { editor: Editor<SkillValues> }): ReactNode {
  const t = useTexts(texts);
  const { values, readOnly } = editor;
  return (
    <Fold label={t.advanced} needsAttention={fields.some((field) => editor.errorAt(field))}>
      <CodeInput
        label={t.labels.configSchema}
        description={t.schemaHint}
        placeholder='{ "properties": { "days": { "type": "integer" } } }'
        minRows={3}
        {...textProps(editor, "configSchema")}
      />
      <CodeInput
        label={t.labels.defaultConfig}
        description={t.defaultsHint}
        placeholder='{ "days": 30 }'
        minRows={3}
        {...textProps(editor, "defaultConfig")}
      />
      <TagsInput
        label={t.labels.requiredTools}
        description={t.toolsHint}
        value={values.requiredTools}
        error={editor.errorAt("requiredTools")}
        readOnly={readOnly}
        onChange={(requiredTools) => editor.change({ requiredTools })}
      />
      <ChoiceField
        label={t.labels.enforcement}
        description={t.enforcementHints[values.enforcement]}
        choices={t.enforcements}
        value={values.enforcement}
        error={editor.errorAt("enforcement")}
        readOnly={readOnly}
        onChange={(enforcement) => editor.change({ enforcement })}
      />
    </Fold>
  );
}

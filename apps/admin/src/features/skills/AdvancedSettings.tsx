import { TagsInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { ChoiceField } from "../../ui/ChoiceField.tsx";
import { type Editor, fieldProps, textProps } from "../../ui/editor/use-editor.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import { CodeInput } from "./CodeInput.tsx";
import { texts } from "./texts.ts";
import { jsonFields, type SkillValues } from "./values.ts";

const fields = [...jsonFields, "requiredTools", "enforcement"] as const;

export function AdvancedSettings({ editor }: { editor: Editor<SkillValues> }): ReactNode {
  const t = useTexts(texts);
  const labels = useTexts(fieldNames);
  const { values } = editor;
  return (
    <Fold label={t.advanced} needsAttention={fields.some((field) => editor.errorAt(field))}>
      <CodeInput
        label={labels.configSchema}
        description={t.schemaHint}
        placeholder='{ "properties": { "days": { "type": "integer" } } }'
        minRows={3}
        {...textProps(editor, "configSchema")}
      />
      <CodeInput
        label={labels.defaultConfig}
        description={t.defaultsHint}
        placeholder='{ "days": 30 }'
        minRows={3}
        {...textProps(editor, "defaultConfig")}
      />
      <TagsInput
        label={labels.requiredTools}
        description={t.toolsHint}
        value={values.requiredTools}
        {...fieldProps(editor, "requiredTools")}
        onChange={(requiredTools) => editor.change({ requiredTools })}
      />
      <ChoiceField
        label={labels.enforcement}
        description={t.enforcementHints[values.enforcement]}
        choices={t.enforcements}
        value={values.enforcement}
        {...fieldProps(editor, "enforcement")}
        onChange={(enforcement) => editor.change({ enforcement })}
      />
    </Fold>
  );
}

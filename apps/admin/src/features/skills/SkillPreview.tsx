import { Alert, SimpleGrid, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { EditorPanel, PromptText } from "../../ui/editor/EditorPage.tsx";
import { ErrorAlert } from "../../ui/problems.tsx";
import { useFieldName } from "../../ui/shareable/field-names.ts";
import { sampleOf } from "./parameter-form.ts";
import { ParameterInput } from "./ParameterInput.tsx";
import { texts } from "./texts.ts";
import { TokenCounts } from "./TokenCounts.tsx";
import type { Preview } from "./use-preview.ts";
import { brokenJson, type SkillValues } from "./values.ts";

interface SkillPreviewProps {
  values: SkillValues;
  preview: Preview;
  readOnly: boolean;
}

export function SkillPreview({ values, preview, readOnly }: SkillPreviewProps): ReactNode {
  const t = useTexts(texts);
  const { fields, entered } = preview;

  if (!values.promptTemplate.trim()) {
    return (
      <EditorPanel title={t.preview} description={t.previewHint}>
        <Text size="sm" c="dimmed" ta="center" py="xl">
          {t.previewEmpty}
        </Text>
      </EditorPanel>
    );
  }

  return (
    <EditorPanel title={t.preview} description={t.previewHint}>
      <TokenCounts values={values} preview={preview} advises={!readOnly} />
      {fields.length > 0 && (
        <SimpleGrid minColWidth={140} spacing="xs" autoFlow="auto-fit">
          {fields.map((field) => (
            <ParameterInput
              key={field.name}
              field={field}
              sample={sampleOf(field, entered)}
              onChange={(sample) => preview.enter(field, sample)}
            />
          ))}
        </SimpleGrid>
      )}
      <ErrorAlert error={preview.error} />
      <Result values={values} preview={preview} />
    </EditorPanel>
  );
}

function Result({ values, preview }: Omit<SkillPreviewProps, "readOnly">): ReactNode {
  const t = useTexts(texts);
  const fieldName = useFieldName();
  const broken = brokenJson(values);
  const rendering = broken
    ? { text: null, problem: t.notJson, problemField: broken }
    : preview.rendering;
  if (!rendering) return null;

  const { text, problem, problemField } = rendering;
  if (text !== null) return <PromptText>{text}</PromptText>;
  if (problemField !== "vars") {
    return (
      <Alert role="status" color="red" title={problemField && fieldName(problemField)}>
        {problem}
      </Alert>
    );
  }
  // A sample value that is missing or wrong is no fault of the skill.
  const names = preview.fields
    .filter((field) => field.required && sampleOf(field, preview.entered) === "")
    .map(({ label }) => label)
    .join(", ");
  return (
    <Alert role="status" color="gray">
      {names ? t.fillIn(names) : problem}
    </Alert>
  );
}

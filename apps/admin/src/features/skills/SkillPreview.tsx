import { Alert, SimpleGrid, Text, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { EditorPanel, PromptText } from "../../ui/editor/EditorPage.tsx";
import { ErrorAlert } from "../../ui/problems.tsx";
import {
  PreviewSkillDocument,
  type PreviewSkillInput,
  type PreviewSkillQuery,
} from "./generated/graphql.ts";
import { texts } from "./texts.ts";
import { jsonFields, sampleValue, type SkillValues, withParsedJson } from "./values.ts";

type Preview = PreviewSkillQuery["previewSkill"];

function previewInput(values: SkillValues, samples: [string, string][]): PreviewSkillInput {
  const { promptTemplate, configSchema, defaultConfig } = withParsedJson(values);
  const vars = samples.map(([name, text]) => [name, sampleValue(text, name, configSchema)]);
  return { promptTemplate, configSchema, defaultConfig, vars: Object.fromEntries(vars) };
}

export function SkillPreview({ values }: { values: SkillValues }): ReactNode {
  const t = useTexts(texts);
  const [samples, setSamples] = useState(new Map<string, string>());
  const [parameters, setParameters] = useState<Preview["parameters"]>([]);

  const filled = [...samples].filter(
    ([name, text]) => text && parameters.some((parameter) => parameter.name === name),
  );
  const [request] = useDebouncedValue(JSON.stringify(previewInput(values, filled)), 200);
  const input: PreviewSkillInput = JSON.parse(request);
  const [{ data, error }] = useQuery({
    query: PreviewSkillDocument,
    variables: { input },
    pause: !input.promptTemplate,
  });
  const preview = data?.previewSkill;

  // While a tag is half written the inputs stay as they were.
  const parsed = preview && (preview.problem === null || preview.problemField === "vars");
  if (parsed && preview.parameters !== parameters) setParameters(preview.parameters);

  if (!input.promptTemplate) {
    return (
      <EditorPanel title={t.preview} description={t.previewHint}>
        <Text size="sm" c="dimmed" ta="center" py="xl">
          {t.previewEmpty}
        </Text>
      </EditorPanel>
    );
  }

  const broken = jsonFields.find((field) => input[field] === undefined);
  return (
    <EditorPanel title={t.preview} description={t.previewHint}>
      {parameters.length > 0 && (
        <SimpleGrid minColWidth={140} spacing="xs" autoFlow="auto-fit">
          {parameters.map(({ name, required }) => (
            <TextInput
              key={name}
              label={name}
              aria-label={t.parameterValue(name)}
              labelProps={{ ff: "monospace", fz: "xs" }}
              placeholder={required ? undefined : t.optional}
              autoComplete="off"
              value={samples.get(name) ?? ""}
              onChange={(event) =>
                setSamples(new Map(samples).set(name, event.currentTarget.value))
              }
            />
          ))}
        </SimpleGrid>
      )}
      <ErrorAlert error={error} />
      {broken ? (
        <Alert role="status" color="red" title={t.labels[broken]}>
          {t.notJson}
        </Alert>
      ) : (
        preview && <Result preview={preview} />
      )}
    </EditorPanel>
  );
}

function Result({ preview: { text, problem, problemField } }: { preview: Preview }): ReactNode {
  const t = useTexts(texts);
  if (text !== null) return <PromptText>{text}</PromptText>;
  // A sample value that is still missing is no fault of the skill.
  if (problemField === "vars")
    return (
      <Alert role="status" color="gray">
        {problem}
      </Alert>
    );
  return (
    <Alert role="status" color="red" title={t.labels[problemField as keyof SkillValues]}>
      {problem}
    </Alert>
  );
}

import { Alert, SimpleGrid, Text, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { EditorPanel, PromptText } from "../../ui/editor/EditorPage.tsx";
import { ErrorAlert } from "../../ui/problems.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import {
  PreviewSkillDocument,
  type PreviewSkillInput,
  type PreviewSkillQuery,
} from "./generated/graphql.ts";
import { texts } from "./texts.ts";
import { jsonFields, parseJson, type SkillValues, withParsedJson } from "./values.ts";

type Preview = PreviewSkillQuery["previewSkill"];
type Parameter = Preview["parameters"][number];

/** Typed text is read as JSON where it can be. A required value that is blank gets a stand-in. */
function sampleValue({ name, type, required }: Parameter, text: string | undefined): unknown {
  if (!text) return required ? `[${name}]` : undefined;
  return type === "string" ? text : (parseJson(text) ?? text);
}

export function SkillPreview({ values }: { values: SkillValues }): ReactNode {
  const t = useTexts(texts);
  const labels = useTexts(fieldNames);
  const [samples, setSamples] = useState(new Map<string, string>());
  const [parameters, setParameters] = useState<Parameter[]>([]);

  const { promptTemplate, configSchema, defaultConfig } = withParsedJson(values);
  const vars = Object.fromEntries(
    parameters.map((it) => [it.name, sampleValue(it, samples.get(it.name))]),
  );
  const [request] = useDebouncedValue(
    JSON.stringify({ promptTemplate, configSchema, defaultConfig, vars }),
    200,
  );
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
  const blank = parameters.filter(({ name, required }) => required && !samples.get(name));
  return (
    <EditorPanel title={t.preview} description={t.previewHint}>
      {parameters.length > 0 && (
        <SimpleGrid minColWidth={140} spacing="xs" autoFlow="auto-fit">
          {parameters.map(({ name, required, description }) => (
            <TextInput
              key={name}
              label={name}
              aria-label={t.parameterValue(name)}
              labelProps={{ ff: "monospace", fz: "xs" }}
              placeholder={description ?? (required ? t.sampleValue : t.optional)}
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
        <Alert role="status" color="red" title={labels[broken]}>
          {t.notJson}
        </Alert>
      ) : (
        preview && <Result preview={preview} blank={blank} />
      )}
    </EditorPanel>
  );
}

function Result({ preview, blank }: { preview: Preview; blank: Parameter[] }): ReactNode {
  const t = useTexts(texts);
  const labels = useTexts(fieldNames);
  const { text, problem, problemField } = preview;
  if (text !== null) return <PromptText>{text}</PromptText>;
  if (problemField !== "vars") {
    return (
      <Alert role="status" color="red" title={labels[problemField as keyof SkillValues]}>
        {problem}
      </Alert>
    );
  }
  // A sample value that is missing or wrong is no fault of the skill.
  const names = blank.map(({ name }) => name).join(", ");
  return (
    <Alert role="status" color="gray">
      {names ? t.fillIn(names) : problem}
    </Alert>
  );
}

import { Button, Group, Paper, Select, Stack, Text } from "@mantine/core";
import { CircleCheck, CircleX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMutation } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { ErrorAlert } from "../../ui/problems.tsx";
import { type EndpointInput, TestProviderDocument } from "./generated/graphql.ts";
import { modelTexts } from "./texts.ts";
import { tuningTexts } from "./tuning-texts.ts";

export function ConnectionTest({
  endpoint,
  models,
}: {
  endpoint: EndpointInput;
  models: string[];
}): ReactNode {
  const t = useTexts(modelTexts);
  const tuning = useTexts(tuningTexts);
  const [test, testProvider] = useMutation(TestProviderDocument);
  const [picked, setPicked] = useState<string | null>(null);
  const model = models.find((name) => name === picked) ?? models[0];
  const current =
    model && !test.fetching && test.operation?.variables.model === model ? test : undefined;
  const result = current?.data?.testProvider;

  return (
    <Paper withBorder p="sm" radius="md" bg="var(--cadre-subtle)">
      <Group gap="xs">
        <Text size="sm" c="dimmed" flex="1 1 160px">
          {model ? t.testHint : t.testNeedsModel}
        </Text>
        {models.length > 1 && (
          <Select
            searchable
            w={160}
            allowDeselect={false}
            aria-label={t.modelToTest}
            data={models}
            value={model}
            onChange={setPicked}
          />
        )}
        <Button
          variant="default"
          disabled={!model || !endpoint.baseUrl}
          loading={test.fetching}
          onClick={() => model && testProvider({ endpoint, model })}
        >
          {t.test}
        </Button>
      </Group>
      {current && (
        <Stack role="status" gap={4} mt="xs">
          {result && (
            <>
              <Check passed={result.answered}>
                {result.answered ? t.answered(result.milliseconds) : t.notAnswered}
              </Check>
              <Check passed={result.calledTool}>
                {result.calledTool ? t.calledTool : t.notCalledTool}
              </Check>
              {result.adaptations.map((kind) => (
                <Text key={kind} size="sm" c="dimmed">
                  {tuning[kind]}
                </Text>
              ))}
              {result.problem && (
                <Text size="sm" c="dimmed">
                  {result.problem}
                </Text>
              )}
            </>
          )}
          <ErrorAlert error={current.error} />
        </Stack>
      )}
    </Paper>
  );
}

function Check({ passed, children }: { passed: boolean; children: string }): ReactNode {
  return (
    <Group gap={6} fz="sm" wrap="nowrap">
      {passed ? (
        <CircleCheck color="var(--mantine-color-green-text)" />
      ) : (
        <CircleX color="var(--mantine-color-red-text)" />
      )}
      {children}
    </Group>
  );
}

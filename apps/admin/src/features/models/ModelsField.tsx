import { Box, Button, Group, Stack, TagsInput, type TagsInputProps, Text } from "@mantine/core";
import { type ReactNode, useRef } from "react";
import { useMutation } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { ErrorAlert } from "../../ui/problems.tsx";
import { type EndpointInput, ListProviderModelsDocument } from "./generated/graphql.ts";
import { modelTexts } from "./texts.ts";

export function ModelsField({
  endpoint,
  ...input
}: TagsInputProps & { endpoint: EndpointInput }): ReactNode {
  const t = useTexts(modelTexts);
  const field = useRef<HTMLInputElement>(null);
  const [listing, listModels] = useMutation(ListProviderModelsDocument);
  const current =
    listing.operation?.variables.endpoint.baseUrl === endpoint.baseUrl ? listing : undefined;
  const found = current?.data?.listProviderModels;

  async function fetchList(): Promise<void> {
    const { data } = await listModels({ endpoint });
    if (data) field.current?.focus();
  }

  const withButton = (control: ReactNode): ReactNode => (
    <Group gap="xs" align="flex-start" wrap="nowrap" mt={5}>
      <Box flex={1} miw={0} mt={-5}>
        {control}
      </Box>
      <Button
        variant="default"
        disabled={!endpoint.baseUrl}
        loading={listing.fetching}
        onClick={fetchList}
      >
        {t.fetchModels}
      </Button>
    </Group>
  );

  return (
    <Stack gap={6}>
      <TagsInput
        ref={field}
        label={t.models}
        placeholder={t.modelsPlaceholder}
        data={[...new Set(found)]}
        limit={200}
        maxDropdownHeight={180}
        inputContainer={withButton}
        {...input}
      />
      {found && (
        <Text role="status" size="xs" c="dimmed">
          {t.modelsFound(found.length)}
        </Text>
      )}
      <ErrorAlert error={current?.error} />
    </Stack>
  );
}

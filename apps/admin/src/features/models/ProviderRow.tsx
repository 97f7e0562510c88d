import { ActionIcon, Badge, Code, Group, Stack, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Pencil, SlidersHorizontal, Trash2 } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { useMutation } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import { DeleteProviderDocument, type ProviderFragment } from "./generated/graphql.ts";
import { ProviderDialog } from "./ProviderDialog.tsx";
import { modelTexts } from "./texts.ts";
import { tuningTexts } from "./tuning-texts.ts";
import { TuningDialog } from "./TuningDialog.tsx";

const modelsShown = 6;

interface ProviderRowProps {
  provider: ProviderFragment;
  hasDefault: boolean;
  noRealModel: boolean;
}

export function ProviderRow(props: ProviderRowProps): ReactNode {
  const { provider, hasDefault } = props;
  const t = useTexts(modelTexts);
  const tuning = useTexts(tuningTexts);
  return (
    <Group role="group" aria-label={provider.name} p="md" gap="sm" align="flex-start" wrap="nowrap">
      <Stack flex={1} gap={4}>
        <Group gap={6}>
          <Text size="sm" fw={500}>
            {provider.name}
          </Text>
          {provider.rehearsal && <Badge color="yellow">{t.notAnAi}</Badge>}
          {hasDefault && <Badge color="iris">{t.isDefault}</Badge>}
        </Group>
        <Text size="sm" c="dimmed">
          {provider.rehearsal
            ? t.rehearsalHint
            : `${provider.baseUrl} · ${provider.hasApiKey ? t.keyStored : t.noKey}`}
        </Text>
        {!provider.rehearsal && <ModelNames models={provider.models} />}
        {provider.adaptations.map(({ model, kind }) => (
          <Text key={model} size="xs" c="dimmed">
            <Code>{model}</Code> {tuning[kind]}
          </Text>
        ))}
      </Stack>
      {!provider.rehearsal && <ProviderActions {...props} />}
    </Group>
  );
}

function ModelNames({ models }: { models: string[] }): ReactNode {
  const t = useTexts(modelTexts);
  return (
    <Group gap={4} mt={2}>
      {models.slice(0, modelsShown).map((model) => (
        <Code key={model}>{model}</Code>
      ))}
      <Text size="xs" c="dimmed">
        {models.length === 0 && t.noModels}
        {models.length > modelsShown && t.moreModels(models.length - modelsShown)}
      </Text>
    </Group>
  );
}

function ProviderActions({ provider, hasDefault, noRealModel }: ProviderRowProps): ReactNode {
  const t = useTexts(modelTexts);
  const [, deleteProvider] = useMutation(DeleteProviderDocument);
  const editButton = useRef<HTMLButtonElement>(null);
  const [editing, editor] = useDisclosure(false, { onClose: () => editButton.current?.focus() });
  const [deleting, confirmation] = useDisclosure();
  return (
    <Group gap={2} wrap="nowrap">
      {provider.models.length > 0 && <TuningButton provider={provider} />}
      <ActionIcon ref={editButton} aria-label={t.edit(provider.name)} onClick={editor.open}>
        <Pencil />
      </ActionIcon>
      <ActionIcon aria-label={t.deleteNamed(provider.name)} onClick={confirmation.open}>
        <Trash2 />
      </ActionIcon>
      {/* The key starts the form afresh whenever what is stored changes. */}
      <ProviderDialog
        key={JSON.stringify({ ...provider, adaptations: undefined })}
        provider={provider}
        noRealModel={noRealModel}
        opened={editing}
        onClose={editor.close}
      />
      <ConfirmDialog
        opened={deleting}
        onClose={confirmation.close}
        title={t.deleteTitle(provider.name)}
        confirmLabel={t.delete}
        onConfirm={() => deleteProvider({ id: provider.id })}
      >
        {t.deleteWarning} {hasDefault && t.deleteDefaultWarning}
      </ConfirmDialog>
    </Group>
  );
}

function TuningButton({ provider }: { provider: ProviderFragment }): ReactNode {
  const t = useTexts(tuningTexts);
  const button = useRef<HTMLButtonElement>(null);
  const [opened, dialog] = useDisclosure(false, { onClose: () => button.current?.focus() });
  return (
    <>
      <ActionIcon ref={button} aria-label={t.tune(provider.name)} onClick={dialog.open}>
        <SlidersHorizontal />
      </ActionIcon>
      <TuningDialog
        key={JSON.stringify([provider.models, provider.settings])}
        provider={provider}
        opened={opened}
        onClose={dialog.close}
      />
    </>
  );
}

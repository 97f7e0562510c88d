import { Checkbox, PasswordInput, SimpleGrid, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { useMutation, useQuery } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { notify } from "../../ui/notify.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { ConnectionTest } from "./ConnectionTest.tsx";
import {
  CreateProviderDocument,
  type ProviderFragment,
  ProviderPresetsDocument,
  UpdateProviderDocument,
} from "./generated/graphql.ts";
import { ModelsField } from "./ModelsField.tsx";
import { PresetChips } from "./PresetChips.tsx";
import { modelTexts } from "./texts.ts";

interface ProviderDialogProps {
  /** Without one, the dialog adds a provider. */
  provider?: ProviderFragment;
  noRealModel: boolean;
  opened: boolean;
  onClose: () => void;
}

export function ProviderDialog({
  provider,
  noRealModel,
  ...dialog
}: ProviderDialogProps): ReactNode {
  const t = useTexts(modelTexts);
  const common = useTexts(commonTexts);
  const presets = useQuery({ query: ProviderPresetsDocument })[0].data?.providerPresets ?? [];
  const [, createProvider] = useMutation(CreateProviderDocument);
  const [, updateProvider] = useMutation(UpdateProviderDocument);
  const form = useForm({
    initialValues: {
      name: provider?.name ?? "",
      baseUrl: provider?.baseUrl ?? "",
      models: provider?.models ?? [],
      apiKey: "",
      removeKey: false,
    },
  });

  const { name, models, removeKey } = form.values;
  const baseUrl = form.values.baseUrl.trim();
  const apiKey = form.values.apiKey.trim() || undefined;
  const endpoint = { baseUrl, apiKey, providerId: removeKey ? undefined : provider?.id };
  const preset = presets.find((candidate) => candidate.baseUrl === baseUrl);
  const hostChanged = URL.parse(baseUrl)?.origin !== URL.parse(provider?.baseUrl ?? "")?.origin;
  const keyIsKept = provider?.hasApiKey && !hostChanged && !removeKey;

  function keyPlaceholder(): string | undefined {
    if (keyIsKept) return t.apiKeyKept;
    return preset?.needsApiKey ? undefined : t.apiKeyOptional;
  }

  async function save(): Promise<Outcome> {
    const input = { name, baseUrl, models, apiKey: apiKey ?? (removeKey ? null : undefined) };
    const outcome = provider
      ? await updateProvider({ input: { ...input, id: provider.id } })
      : await createProvider({ input });
    if (outcome.error) return outcome;
    if (noRealModel && models[0]) notify(t.addedAsDefault(models[0]));
    else notify(t.saved(name));
    return outcome;
  }

  return (
    <FormDialog
      {...dialog}
      size="lg"
      title={provider ? t.edit(provider.name) : t.add}
      submitLabel={provider ? common.save : t.add}
      form={form}
      onSubmit={save}
    >
      {!provider && (
        <PresetChips
          presets={presets}
          chosen={preset}
          onChoose={(chosen) =>
            form.setValues({ name: chosen?.name ?? "", baseUrl: chosen?.baseUrl ?? "" })
          }
        />
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          required
          data-autofocus
          label={common.name}
          autoComplete="off"
          {...form.getInputProps("name")}
        />
        <TextInput
          required
          inputMode="url"
          label={t.address}
          placeholder="https://example.com/v1"
          autoComplete="off"
          {...form.getInputProps("baseUrl")}
        />
      </SimpleGrid>
      <PasswordInput
        label={t.apiKey}
        description={provider?.hasApiKey && hostChanged ? t.apiKeyErased : t.apiKeyHint}
        placeholder={keyPlaceholder()}
        autoComplete="new-password"
        {...form.getInputProps("apiKey")}
      />
      {provider?.hasApiKey && !hostChanged && !apiKey && (
        <Checkbox label={t.removeKey} {...form.getInputProps("removeKey", { type: "checkbox" })} />
      )}
      <ModelsField
        endpoint={endpoint}
        description={noRealModel ? `${t.modelsHint} ${t.firstBecomesDefault}` : t.modelsHint}
        {...form.getInputProps("models")}
      />
      {/* A result says nothing about another address or key, so the key clears it. */}
      <ConnectionTest key={JSON.stringify(endpoint)} endpoint={endpoint} models={models} />
    </FormDialog>
  );
}

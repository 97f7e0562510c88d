import {
  Autocomplete,
  Checkbox,
  NativeSelect,
  NumberInput,
  SimpleGrid,
  Text,
  Textarea,
} from "@mantine/core";
import { useForm } from "@mantine/form";
import { type ReactNode, useRef } from "react";
import { useMutation } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { Fold } from "../../ui/Fold.tsx";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { notify } from "../../ui/notify.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { type ProviderFragment, UpdateProviderDocument } from "./generated/graphql.ts";
import { tuningTexts } from "./tuning-texts.ts";
import { inputOf, isBlankOrObject, type TuningValues, valuesOf } from "./tuning-values.ts";

const efforts = ["none", "minimal", "low", "medium", "high", "xhigh", "max"];

const tokens = {
  allowDecimal: false,
  allowNegative: false,
  hideControls: true,
  max: 100_000_000,
  thousandSeparator: ",",
};

interface TuningDialogProps {
  provider: ProviderFragment;
  opened: boolean;
  onClose: () => void;
}

export function TuningDialog({ provider, opened, onClose }: TuningDialogProps): ReactNode {
  const t = useTexts(tuningTexts);
  const common = useTexts(commonTexts);
  const [, update] = useMutation(UpdateProviderDocument);
  /** What was typed for models that are not in view. */
  const typed = useRef(new Map<string, TuningValues>());
  const form = useForm<TuningValues>({
    initialValues: valuesOf(provider, provider.models[0]!),
    validate: { extraBody: (text) => (isBlankOrObject(text) ? null : t.notAnObject) },
  });

  function show(model: string): void {
    if (form.validate().hasErrors) return;
    typed.current.set(form.values.model, form.values);
    form.setValues(typed.current.get(model) ?? valuesOf(provider, model));
  }

  async function save(values: TuningValues): Promise<Outcome> {
    const settings = [...typed.current.set(values.model, values).values()].map(inputOf);
    const outcome = await update({ input: { id: provider.id, settings } });
    if (!outcome.error) notify(t.saved);
    return outcome;
  }

  return (
    <FormDialog
      size="lg"
      opened={opened}
      onClose={onClose}
      title={t.tune(provider.name)}
      submitLabel={common.save}
      form={form}
      onSubmit={save}
    >
      <Text size="sm" c="dimmed">
        {t.allOptional}
      </Text>
      <NativeSelect
        data-autofocus
        label={t.model}
        data={provider.models}
        value={form.values.model}
        error={form.errors["model"]}
        onChange={(event) => show(event.currentTarget.value)}
      />
      <NumberInput
        {...tokens}
        min={1_000}
        label={t.contextWindow}
        description={t.contextWindowHint}
        {...form.getInputProps("contextWindow")}
      />
      <SimpleGrid cols={{ base: 1, xs: 3 }}>
        <NumberInput
          {...tokens}
          min={16}
          label={t.outputCap}
          {...form.getInputProps("maxOutputTokens")}
        />
        <NumberInput
          hideControls
          min={0}
          max={2}
          label={t.temperature}
          {...form.getInputProps("temperature")}
        />
        <Autocomplete label={t.effort} data={efforts} {...form.getInputProps("reasoningEffort")} />
      </SimpleGrid>
      <Checkbox
        label={t.takesImages}
        {...form.getInputProps("takesImages", { type: "checkbox" })}
      />
      <Checkbox
        label={t.fallsBack}
        description={t.fallsBackHint}
        {...form.getInputProps("fallsBack", { type: "checkbox" })}
      />
      <Fold label={t.request} needsAttention={Boolean(form.errors["extraBody"])}>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <NativeSelect
            label={t.wire}
            data={[
              { value: "", label: t.automatic },
              { value: "CHAT_COMPLETIONS", label: "/chat/completions" },
              { value: "RESPONSES", label: "/responses" },
            ]}
            {...form.getInputProps("wire")}
          />
          <NativeSelect
            label={t.outputCapField}
            disabled={form.values.wire === "RESPONSES"}
            data={[
              { value: "", label: t.automatic },
              { value: "MAX_TOKENS", label: "max_tokens" },
              { value: "MAX_COMPLETION_TOKENS", label: "max_completion_tokens" },
            ]}
            {...form.getInputProps("outputCapField")}
          />
        </SimpleGrid>
        <Textarea
          autosize
          minRows={2}
          spellCheck={false}
          styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
          label={t.extraBody}
          description={t.extraBodyHint}
          placeholder={'{ "enable_thinking": false }'}
          {...form.getInputProps("extraBody")}
        />
      </Fold>
    </FormDialog>
  );
}

import { Select, type SelectProps } from "@mantine/core";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { AiStatusDocument } from "../lib/generated/graphql.ts";
import { useTexts } from "../lib/texts.ts";
import { ModelChoicesDocument, type ModelChoicesQuery } from "./generated/graphql.ts";
import { ErrorMessage } from "./problems.tsx";
import { commonTexts } from "./texts.ts";

// Every real reference has a slash in it.
const followDefault = "default";

interface ModelPickerProps extends Omit<SelectProps, "value" | "onChange" | "data"> {
  /** A model's reference. Null follows the default model. */
  value: string | null;
  onChange: (reference: string | null) => void;
  offerDefault?: boolean;
}

export function ModelPicker({
  value,
  onChange,
  offerDefault,
  ...select
}: ModelPickerProps): ReactNode {
  const t = useTexts(commonTexts);
  const [{ data, error }] = useQuery({ query: ModelChoicesDocument });
  const [status] = useQuery({ query: AiStatusDocument, pause: !offerDefault });

  function labelOf(model: ModelChoicesQuery["models"][number]): string {
    return model.rehearsal ? t.rehearsal : `${model.providerName} / ${model.name}`;
  }

  const choices = (data?.models ?? []).map((model) => ({
    value: model.reference,
    label: labelOf(model),
  }));
  if (data && value && !choices.some((choice) => choice.value === value)) {
    choices.unshift({ value, label: t.goneModel(value) });
  }
  if (offerDefault && status.data) {
    const label = t.defaultModel(labelOf(status.data.aiSettings.defaultModel));
    choices.unshift({ value: followDefault, label });
  }

  return (
    <Select
      searchable
      selectFirstOptionOnChange
      allowDeselect={false}
      nothingFoundMessage={error ? <ErrorMessage error={error} /> : t.noModel}
      data={choices}
      value={value ?? followDefault}
      onChange={(chosen) => onChange(chosen === followDefault ? null : chosen)}
      onFocus={(event) => event.currentTarget.select()}
      {...select}
    />
  );
}

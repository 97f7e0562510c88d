import { Checkbox, Group, NativeSelect, Textarea, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { type FormField, printValue, type Sample } from "./parameter-form.ts";
import classes from "./skills.module.css";
import { texts } from "./texts.ts";

interface ParameterInputProps {
  field: FormField;
  sample: Sample;
  onChange: (sample: Sample) => void;
}

export function ParameterInput({ field, sample, onChange }: ParameterInputProps): ReactNode {
  const t = useTexts(texts);
  const { label, description, control, required, preset } = field;
  const options = field.choices.map((choice, place) => ({
    value: String(place),
    label: printValue(choice),
  }));
  const notes = {
    label,
    description,
    inputWrapperOrder: ["label" as const, "input" as const, "description" as const],
    labelProps: { fz: "xs" },
  };

  if (typeof sample === "boolean") {
    return (
      <Checkbox
        {...{ label, description }}
        className={classes.wide}
        size="xs"
        radius="xs"
        checked={sample}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    );
  }
  if (Array.isArray(sample)) {
    return (
      <Checkbox.Group {...notes} className={classes.wide} value={sample} onChange={onChange}>
        <Group gap="xs" my={4}>
          {options.map((option) => (
            <Checkbox key={option.value} {...option} size="xs" radius="xs" />
          ))}
        </Group>
      </Checkbox.Group>
    );
  }

  const input = {
    ...notes,
    "aria-label": t.parameterValue(label),
    value: sample,
    onChange: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  if (control === "choice") {
    const unset = required || preset !== undefined ? [] : [{ value: "", label: t.optional }];
    return <NativeSelect {...input} data={[...unset, ...options]} />;
  }
  if (control === "lines" || control === "json") {
    const isList = control === "lines";
    const presets = isList ? [preset].flat() : [preset];
    const kind = isList ? t.onePerLine : "JSON";
    return (
      <Textarea
        {...input}
        className={classes.wide}
        placeholder={preset === undefined ? kind : presets.map(printValue).join("\n") || kind}
        autosize
        minRows={2}
        maxRows={8}
        spellCheck={false}
      />
    );
  }
  const need = required ? t.sampleValue : t.optional;
  return (
    <TextInput
      {...input}
      placeholder={preset === undefined ? need : printValue(preset)}
      className={control === "text" && description ? classes.wide : undefined}
      inputMode={control === "number" ? "decimal" : undefined}
      autoComplete="off"
    />
  );
}

import { TextInput, type TextInputProps } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../lib/texts.ts";
import { commonTexts } from "./texts.ts";

interface NameFieldsProps {
  inputProps: (field: "name" | "description") => TextInputProps;
}

export function NameFields({ inputProps }: NameFieldsProps): ReactNode {
  const t = useTexts(commonTexts);
  return (
    <>
      <TextInput
        required
        data-autofocus
        label={t.name}
        autoComplete="off"
        {...inputProps("name")}
      />
      <TextInput label={t.description} autoComplete="off" {...inputProps("description")} />
    </>
  );
}

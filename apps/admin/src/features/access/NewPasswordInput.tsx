import { TextInput, type TextInputProps } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { texts } from "./texts.ts";

export function NewPasswordInput(props: TextInputProps): ReactNode {
  const t = useTexts(texts);
  return (
    <TextInput
      type="password"
      autoComplete="new-password"
      description={t.passwordRule}
      required
      {...props}
    />
  );
}

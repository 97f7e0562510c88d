import { TextInput, type TextInputProps } from "@mantine/core";
import type { ReactNode } from "react";

/** Masked, and not a place for the browser to fill in the person's password for Cadre. */
export function SecretField(props: TextInputProps): ReactNode {
  return <TextInput type="password" autoComplete="new-password" {...props} />;
}

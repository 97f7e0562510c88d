import { TextInput } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { RolesField } from "./RolesField.tsx";
import { peopleTexts } from "./texts.ts";

interface PersonFieldsProps {
  inputProps: (
    field: "name" | "email" | "roles",
  ) => ReturnType<UseFormReturnType<object>["getInputProps"]>;
  /** Goes between the email and the roles. */
  children?: ReactNode;
}

export function PersonFields({ inputProps, children }: PersonFieldsProps): ReactNode {
  const t = useTexts(peopleTexts);
  return (
    <>
      <TextInput
        required
        data-autofocus
        label={t.name}
        autoComplete="off"
        {...inputProps("name")}
      />
      <TextInput
        required
        type="email"
        label={t.email}
        autoComplete="off"
        {...inputProps("email")}
      />
      {children}
      <RolesField {...inputProps("roles")} />
    </>
  );
}

import { Checkbox, Stack, TextInput } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { Loaded } from "../../ui/states.tsx";
import { RolesDocument } from "./generated/graphql.ts";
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
  const query = useQuery({ query: RolesDocument });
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
      <Checkbox.Group label={t.roles} {...inputProps("roles")}>
        <Stack gap="xs" my={6}>
          <Loaded query={query}>
            {({ roles }) =>
              roles.map((role) => (
                <Checkbox
                  key={role.id}
                  value={role.name}
                  label={t.role(role).name}
                  description={t.role(role).description}
                />
              ))
            }
          </Loaded>
        </Stack>
      </Checkbox.Group>
    </>
  );
}

import { Checkbox, type CheckboxGroupProps, Stack } from "@mantine/core";
import { type ReactNode, useEffect } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { personTexts } from "../../ui/person-texts.ts";
import { Loaded } from "../../ui/states.tsx";
import { RolesDocument } from "./generated/graphql.ts";
import { peopleTexts } from "./texts.ts";

export function RolesField(input: Omit<CheckboxGroupProps, "children">): ReactNode {
  const t = useTexts(peopleTexts);
  const words = useTexts(personTexts);
  const query = useQuery({ query: RolesDocument });
  const offered = query[0].data?.roles
    .filter(({ grantable }) => grantable)
    .toSorted((first, second) => Number(second.builtIn) - Number(first.builtIn));

  // The usual role starts out ticked, and not everyone may give it.
  const { value = [], onChange } = input;
  useEffect(() => {
    const kept = value.filter((name) => offered?.some((role) => role.name === name) ?? true);
    if (kept.length < value.length) onChange?.(kept);
  });

  return (
    <Checkbox.Group label={t.roles} {...input}>
      <Stack gap="xs" my={6}>
        <Loaded query={query}>
          {() =>
            offered?.map((role) => (
              <Checkbox
                key={role.id}
                value={role.name}
                label={words.role(role).name}
                description={words.role(role).description}
              />
            ))
          }
        </Loaded>
      </Stack>
    </Checkbox.Group>
  );
}

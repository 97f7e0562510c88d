import { Combobox, Group, Text, TextInput, type TextInputProps, useCombobox } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useQuery } from "urql";
import { useTexts } from "../lib/texts.ts";
import { PersonChoicesDocument, type PersonNameFragment } from "./generated/graphql.ts";
import { personTexts } from "./person-texts.ts";
import { PersonLabel } from "./PersonLabel.tsx";
import { ErrorMessage } from "./problems.tsx";
import { commonTexts } from "./texts.ts";

interface PersonPickerProps extends TextInputProps {
  /** Its members are shown, and cannot be picked. */
  groupId?: string;
  onPick: (person: PersonNameFragment) => void;
}

export function PersonPicker({ groupId, onPick, ...input }: PersonPickerProps): ReactNode {
  const t = useTexts(personTexts);
  const common = useTexts(commonTexts);
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(typed.trim(), 150);
  const [{ data, error, fetching }] = useQuery({
    query: PersonChoicesDocument,
    variables: { search: search || undefined, groupId, marksMembers: Boolean(groupId) },
    pause: !combobox.dropdownOpened,
  });
  const people = data?.users.nodes ?? [];
  const members = new Set(data?.members?.nodes.map(({ id }) => id));
  const pending = fetching || search !== typed.trim();

  // Enter then picks the best match, and never one left from an earlier search.
  const highlight = useEffectEvent(() =>
    search && !pending ? combobox.selectFirstOption() : combobox.resetSelectedOption(),
  );
  useEffect(() => void highlight(), [pending, data]);

  function pick(id: string): void {
    onPick(people.find((person) => person.id === id)!);
    setTyped("");
    combobox.closeDropdown();
  }

  const nobody = pending ? common.loading : t.nobodyMatches;
  return (
    <Combobox store={combobox} shadow="md" width={320} position="bottom-end" onOptionSubmit={pick}>
      <Combobox.Target withExpandedAttribute>
        <TextInput
          {...input}
          value={typed}
          onChange={(event) => {
            setTyped(event.currentTarget.value);
            combobox.openDropdown();
          }}
          onClick={() => combobox.openDropdown()}
          onBlur={() => combobox.closeDropdown()}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label={input["aria-label"]} mah={300} style={{ overflowY: "auto" }}>
          {people.map((person) => (
            <Combobox.Option key={person.id} value={person.id} disabled={members.has(person.id)}>
              <Group gap="xs" wrap="nowrap">
                <PersonLabel person={person} />
                {members.has(person.id) && <Text size="xs">{t.inGroup}</Text>}
              </Group>
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {people.length === 0 && (
          <Combobox.Empty>{error ? <ErrorMessage error={error} /> : nobody}</Combobox.Empty>
        )}
        {data?.users.pageInfo.hasNextPage && (
          <Combobox.Footer fz="xs" c="dimmed">
            {t.typeForMore}
          </Combobox.Footer>
        )}
      </Combobox.Dropdown>
    </Combobox>
  );
}

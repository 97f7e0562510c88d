import { Combobox, Group, TextInput, type TextInputProps, useCombobox } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { CombinedError } from "urql";
import { useTexts } from "../lib/texts.ts";
import { ErrorMessage } from "./problems.tsx";
import { commonTexts } from "./texts.ts";

export interface Typing {
  typed: string;
  setTyped: (text: string) => void;
  /** What to ask the server for: it follows the typing after a pause. */
  search: string | undefined;
  /** Nothing need be fetched before the field is first used. */
  started: boolean;
  start: () => void;
}

export function useTyping(): Typing {
  const [started, setStarted] = useState(false);
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(typed.trim(), 150);
  return { typed, setTyped, search: search || undefined, started, start: () => setStarted(true) };
}

export interface Option {
  id: string;
  label: ReactNode;
  disabled?: boolean;
  pick: () => void;
}

interface SearchPickerProps extends TextInputProps {
  typing: Typing;
  query: { fetching: boolean; error?: CombinedError };
  options: Option[];
  hasMore: boolean | undefined;
  /** What to say when there are no options. */
  nothing: string;
}

/** A field that searches the server, and picks one of what was found. */
export function SearchPicker(props: SearchPickerProps): ReactNode {
  const { typing, query, options, hasMore, nothing, ...input } = props;
  const t = useTexts(commonTexts);
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const pending = query.fetching || (typing.search ?? "") !== typing.typed.trim();

  // Enter then picks the best match, and never one left from an earlier search.
  const bestMatch =
    typing.search && !pending ? options.find(({ disabled }) => !disabled)?.id : undefined;
  const highlight = useEffectEvent(() =>
    bestMatch ? combobox.selectFirstOption() : combobox.resetSelectedOption(),
  );
  useEffect(() => void highlight(), [bestMatch, typing.typed]);

  function pick(id: string): void {
    options.find((option) => option.id === id)!.pick();
    typing.setTyped("");
    combobox.closeDropdown();
  }

  const empty = pending ? t.loading : nothing;
  return (
    <Combobox
      store={combobox}
      shadow="md"
      styles={{ dropdown: { minWidth: 300 } }}
      onOptionSubmit={pick}
    >
      <Combobox.Target withExpandedAttribute>
        <TextInput
          {...input}
          value={typing.typed}
          onChange={(event) => {
            typing.setTyped(event.currentTarget.value);
            combobox.openDropdown();
          }}
          onFocus={typing.start}
          onClick={() => combobox.openDropdown()}
          onBlur={() => combobox.closeDropdown()}
          // Enter here must not save a form around it.
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label={input["aria-label"]} mah={280} style={{ overflowY: "auto" }}>
          {options.map(({ id, label, disabled }) => (
            <Combobox.Option key={id} value={id} disabled={disabled}>
              <Group gap="xs" wrap="nowrap">
                {label}
              </Group>
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {options.length === 0 && (
          <Combobox.Empty>
            {query.error ? <ErrorMessage error={query.error} /> : empty}
          </Combobox.Empty>
        )}
        {hasMore && (
          <Combobox.Footer fz="xs" c="dimmed">
            {t.typeForMore}
          </Combobox.Footer>
        )}
      </Combobox.Dropdown>
    </Combobox>
  );
}

import { Combobox, Group, Text, TextInput, useCombobox } from "@mantine/core";
import { Search } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useTexts } from "../../lib/texts.ts";
import { ErrorMessage } from "../../ui/problems.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { ItemLabel } from "./ItemLabel.tsx";
import { type Item, without } from "./selection.ts";
import { texts } from "./texts.ts";
import type { Finder } from "./use-finder.ts";

interface ItemSearchProps {
  label: string;
  finder: Finder;
  taken: Pick<Item, "id">[];
  onPick: (item: Item) => void;
}

export function ItemSearch({ label, finder, taken, onPick }: ItemSearchProps): ReactNode {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const { typed, pending, error } = finder;
  const choices = without(finder.choices, taken);
  const bestMatch = choices[0]?.id;

  // Enter then picks the best match, and never one left from an earlier search.
  const highlight = useEffectEvent((ready: boolean) =>
    ready ? combobox.selectFirstOption() : combobox.resetSelectedOption(),
  );
  useEffect(() => void highlight(typed !== "" && !pending), [typed, pending, bestMatch]);

  function pick(id: string): void {
    onPick(choices.find((choice) => choice.id === id)!);
    finder.setTyped("");
    combobox.closeDropdown();
  }

  const nothing = pending ? common.loading : t.nothingToPick;
  return (
    <Combobox store={combobox} shadow="md" onOptionSubmit={pick}>
      <Combobox.Target withExpandedAttribute>
        <TextInput
          aria-label={label}
          placeholder={label}
          leftSection={<Search size={14} />}
          value={typed}
          onChange={(event) => {
            finder.setTyped(event.currentTarget.value);
            combobox.openDropdown();
          }}
          onFocus={finder.start}
          onClick={() => combobox.openDropdown()}
          onBlur={() => combobox.closeDropdown()}
          // Enter here must not save the form around it.
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label={label} mah={280} style={{ overflowY: "auto" }}>
          {choices.map((choice) => (
            <Combobox.Option key={choice.id} value={choice.id}>
              <Group gap="xs" wrap="nowrap">
                <ItemLabel item={choice} />
                <Text size="xs" c="dimmed" truncate maw="30%">
                  {choice.ownerName}
                </Text>
              </Group>
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {choices.length === 0 && (
          <Combobox.Empty>{error ? <ErrorMessage error={error} /> : nothing}</Combobox.Empty>
        )}
        {finder.hasMore && (
          <Combobox.Footer fz="xs" c="dimmed">
            {t.typeForMore}
          </Combobox.Footer>
        )}
      </Combobox.Dropdown>
    </Combobox>
  );
}

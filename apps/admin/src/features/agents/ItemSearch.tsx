import { Text } from "@mantine/core";
import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { SearchPicker } from "../../ui/SearchPicker.tsx";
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
  const { choices, ...search } = finder;
  const options = without(choices, taken).map((choice) => ({
    id: choice.id,
    pick: () => onPick(choice),
    label: (
      <>
        <ItemLabel item={choice} />
        <Text size="xs" c="dimmed" truncate maw="30%">
          {choice.ownerName}
        </Text>
      </>
    ),
  }));
  return (
    <SearchPicker
      {...search}
      aria-label={label}
      placeholder={label}
      leftSection={<Search size={14} />}
      options={options}
      nothing={t.nothingToPick}
    />
  );
}

import { ActionIcon, Badge, Group, Stack, Text } from "@mantine/core";
import { ArrowDown, ArrowUp, EyeOff, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { ChoiceField } from "../../ui/ChoiceField.tsx";
import list from "../../ui/list.module.css";
import { ItemLabel } from "./ItemLabel.tsx";
import { type Finder, ItemSearch } from "./ItemSearch.tsx";
import { type Item, type Selection, without } from "./selection.ts";
import { texts } from "./texts.ts";

interface SelectionPickerProps {
  label: string;
  words: { hints: Record<Selection["mode"], string>; add: string; except: string };
  value: Selection;
  onChange: (selection: Selection) => void;
  hiddenCount: number;
  dropsHidden: boolean;
  finder: Finder;
  error: ReactNode;
  readOnly: boolean;
}

/** Edits any of an agent's selections: all with exceptions, an ordered list, or none. */
export function SelectionPicker(props: SelectionPickerProps): ReactNode {
  const { label, words, value, onChange, hiddenCount, dropsHidden, readOnly } = props;
  const t = useTexts(texts);
  const isAll = value.mode === "all";
  const shown = { all: value.except, list: value.items, none: [] }[value.mode];
  const show = (items: Item[]): void => onChange({ ...value, [isAll ? "except" : "items"]: items });

  return (
    <Stack role="group" aria-label={label} gap="xs">
      <ChoiceField
        label={label}
        description={words.hints[value.mode]}
        choices={t.selectionModes}
        value={value.mode}
        error={props.error}
        readOnly={readOnly}
        onChange={(mode) => onChange({ ...value, mode })}
      />
      {shown.length > 0 && (
        <ul className={list.rows}>
          {shown.map((item) => (
            <Group
              component="li"
              key={item.id}
              className={list.row}
              wrap="nowrap"
              gap={2}
              py={6}
              pr={8}
            >
              <ItemLabel item={item} />
              {isAll && <Badge mr={4}>{t.leftOut}</Badge>}
              {!readOnly && !isAll && shown.length > 1 && (
                <MoveButtons item={item} items={shown} onChange={show} />
              )}
              {!readOnly && (
                <ActionIcon
                  aria-label={t.remove(item.name)}
                  onClick={() => show(without(shown, [item]))}
                >
                  <X size={14} />
                </ActionIcon>
              )}
            </Group>
          ))}
        </ul>
      )}
      {hiddenCount > 0 && (
        <Group gap={6} wrap="nowrap" c={dropsHidden ? "var(--mantine-color-error)" : "dimmed"}>
          <EyeOff size={14} />
          <Text size="xs">
            {dropsHidden ? t.hiddenDropped(hiddenCount) : t.hiddenKept(hiddenCount)}
          </Text>
        </Group>
      )}
      {!readOnly && value.mode !== "none" && (
        <ItemSearch
          label={isAll ? words.except : words.add}
          finder={props.finder}
          taken={shown}
          onPick={(item) => show([...shown, item])}
        />
      )}
    </Stack>
  );
}

interface MoveButtonsProps {
  item: Item;
  items: Item[];
  onChange: (items: Item[]) => void;
}

function MoveButtons({ item, items, onChange }: MoveButtonsProps): ReactNode {
  const t = useTexts(texts);
  const index = items.indexOf(item);
  const moves = [
    { to: index - 1, label: t.moveUp(item.name), icon: <ArrowUp size={14} /> },
    { to: index + 1, label: t.moveDown(item.name), icon: <ArrowDown size={14} /> },
  ];
  // A button at the end of its way stays focusable, so that the keyboard does not lose its place.
  return moves.map(({ to, label, icon }) => (
    <ActionIcon
      key={label}
      aria-label={label}
      aria-disabled={!items[to]}
      opacity={items[to] ? 1 : 0.3}
      onClick={() => items[to] && onChange(items.with(index, items[to]).with(to, item))}
    >
      {icon}
    </ActionIcon>
  ));
}

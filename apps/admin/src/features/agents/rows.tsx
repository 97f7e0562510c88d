import { ActionIcon, Badge } from "@mantine/core";
import { GripVertical, X } from "lucide-react";
import type { ComponentProps, ComponentType, MouseEvent, ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import list from "../../ui/list.module.css";
import { ItemLabel } from "./ItemLabel.tsx";
import classes from "./rows.module.css";
import { type Item, without } from "./selection.ts";
import { texts } from "./texts.ts";

export interface ItemListProps {
  items: Item[];
  ordered: boolean;
  /** What being in the list means for an item, where that is not plain. */
  markOf: (item: Item) => string | undefined;
  readOnly: boolean;
  onChange: (items: Item[]) => void;
}

export interface RowProps extends ItemListProps {
  item: Item;
  /** What a sortable list adds to the row and to its handle. */
  movement?: ComponentProps<"li"> & { "data-dragging"?: true };
  handle?: ComponentProps<"button">;
}

export function Rows({
  row: Each = Row,
  ...props
}: ItemListProps & { row?: ComponentType<RowProps> }): ReactNode {
  return (
    <ul className={`${list.rows} ${classes.list}`}>
      {props.items.map((item) => (
        <Each key={item.id} item={item} {...props} />
      ))}
    </ul>
  );
}

export function Row(props: RowProps): ReactNode {
  const { item, items, ordered, readOnly, onChange } = props;
  const mark = props.markOf(item);
  const t = useTexts(texts);

  function remove({ currentTarget }: MouseEvent): void {
    // The keyboard keeps its place in the list.
    const row = currentTarget.closest("li")!;
    const neighbour = row.nextElementSibling ?? row.previousElementSibling;
    neighbour?.querySelector<HTMLElement>("button:last-child")?.focus();
    onChange(without(items, [item]));
  }

  return (
    <li className={`${list.row} ${classes.row}`} {...props.movement}>
      {!readOnly && ordered && items.length > 1 && (
        <ActionIcon
          className={classes.handle}
          c="dimmed"
          aria-label={t.reorder(item.name)}
          disabled={!props.handle}
          {...props.handle}
        >
          <GripVertical size={14} />
        </ActionIcon>
      )}
      <ItemLabel item={item} />
      {mark && <Badge flex="none">{mark}</Badge>}
      {!readOnly && (
        <ActionIcon aria-label={t.remove(item.name)} onClick={remove}>
          <X size={14} />
        </ActionIcon>
      )}
    </li>
  );
}

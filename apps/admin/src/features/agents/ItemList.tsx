import {
  type Announcements,
  closestCenter,
  DndContext,
  type DragEndEvent,
  KeyboardSensor,
  PointerSensor,
  type UniqueIdentifier,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import { restrictToParentElement, restrictToVerticalAxis } from "@dnd-kit/modifiers";
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from "@dnd-kit/sortable";
import { CSS } from "@dnd-kit/utilities";
import { ActionIcon, Badge } from "@mantine/core";
import { GripVertical, X } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import list from "../../ui/list.module.css";
import { ItemLabel } from "./ItemLabel.tsx";
import classes from "./ItemList.module.css";
import { type Item, without } from "./selection.ts";
import { texts } from "./texts.ts";

const modifiers = [restrictToVerticalAxis, restrictToParentElement];
const keyboard = { coordinateGetter: sortableKeyboardCoordinates };

interface ItemListProps {
  items: Item[];
  /** Exceptions to "all" have no order. */
  areExceptions: boolean;
  readOnly: boolean;
  onChange: (items: Item[]) => void;
}

/** What a selection holds, to be reordered by mouse, finger or keyboard. */
export function ItemList(props: ItemListProps): ReactNode {
  const { items, onChange } = props;
  const { sorting } = useTexts(texts);
  const sensors = useSensors(useSensor(PointerSensor), useSensor(KeyboardSensor, keyboard));
  const indexOf = ({ id }: { id: UniqueIdentifier }): number =>
    items.findIndex((item) => item.id === id);
  // Someone else's save can take an item away in the middle of a drag.
  const nameOf = (dragged: { id: UniqueIdentifier }): string => items[indexOf(dragged)]?.name ?? "";

  const announcements: Announcements = {
    onDragStart: ({ active }) => sorting.at(nameOf(active), indexOf(active) + 1, items.length),
    onDragOver: ({ active, over }) =>
      sorting.at(nameOf(active), indexOf(over ?? active) + 1, items.length),
    onDragEnd: ({ active, over }) =>
      sorting.dropped(nameOf(active), indexOf(over ?? active) + 1, items.length),
    onDragCancel: ({ active }) => sorting.cancelled(nameOf(active)),
  };

  function drop({ active, over }: DragEndEvent): void {
    const from = indexOf(active);
    const to = indexOf(over ?? active);
    if (from >= 0 && to >= 0) onChange(arrayMove(items, from, to));
  }

  return (
    <DndContext
      sensors={sensors}
      modifiers={modifiers}
      collisionDetection={closestCenter}
      accessibility={{ announcements, screenReaderInstructions: { draggable: sorting.howTo } }}
      onDragEnd={drop}
    >
      <SortableContext items={items} strategy={verticalListSortingStrategy}>
        <ul className={`${list.rows} ${classes.list}`}>
          {items.map((item) => (
            <Row key={item.id} item={item} {...props} />
          ))}
        </ul>
      </SortableContext>
    </DndContext>
  );
}

function Row({
  item,
  items,
  areExceptions,
  readOnly,
  onChange,
}: ItemListProps & { item: Item }): ReactNode {
  const t = useTexts(texts);
  const {
    setNodeRef,
    setActivatorNodeRef,
    attributes,
    listeners,
    transform,
    transition,
    isDragging,
  } = useSortable({ id: item.id, attributes: { roleDescription: t.sorting.role } });

  function remove({ currentTarget }: MouseEvent): void {
    // The keyboard keeps its place in the list.
    const row = currentTarget.closest("li")!;
    const neighbour = row.nextElementSibling ?? row.previousElementSibling;
    neighbour?.querySelector<HTMLElement>("button:last-child")?.focus();
    onChange(without(items, [item]));
  }

  return (
    <li
      ref={setNodeRef}
      className={`${list.row} ${classes.row}`}
      data-dragging={isDragging || undefined}
      style={{ transform: CSS.Translate.toString(transform), transition }}
    >
      {!readOnly && !areExceptions && items.length > 1 && (
        <ActionIcon
          ref={setActivatorNodeRef}
          className={classes.handle}
          c="dimmed"
          aria-label={t.reorder(item.name)}
          {...attributes}
          {...listeners}
        >
          <GripVertical size={14} />
        </ActionIcon>
      )}
      <ItemLabel item={item} />
      {areExceptions && <Badge>{t.leftOut}</Badge>}
      {!readOnly && (
        <ActionIcon aria-label={t.remove(item.name)} onClick={remove}>
          <X size={14} />
        </ActionIcon>
      )}
    </li>
  );
}

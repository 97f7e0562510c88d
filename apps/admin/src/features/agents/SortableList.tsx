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
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { type ItemListProps, Row, type RowProps, Rows } from "./rows.tsx";
import { texts } from "./texts.ts";

const modifiers = [restrictToVerticalAxis, restrictToParentElement];
const keyboard = { coordinateGetter: sortableKeyboardCoordinates };

/** A list to be reordered by mouse, finger or keyboard. */
export function SortableList(props: ItemListProps): ReactNode {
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
        <Rows {...props} row={SortableRow} />
      </SortableContext>
    </DndContext>
  );
}

function SortableRow(props: RowProps): ReactNode {
  const { sorting } = useTexts(texts);
  const {
    setNodeRef,
    setActivatorNodeRef,
    attributes,
    listeners,
    transform,
    transition,
    isDragging,
  } = useSortable({ id: props.item.id, attributes: { roleDescription: sorting.role } });
  const style = { transform: CSS.Translate.toString(transform), transition };
  return (
    <Row
      {...props}
      movement={{ ref: setNodeRef, style, "data-dragging": isDragging || undefined }}
      handle={{ ref: setActivatorNodeRef, ...attributes, ...listeners }}
    />
  );
}

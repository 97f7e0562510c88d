import { lazy, type ReactNode, Suspense } from "react";
import { type ItemListProps, Rows } from "./rows.tsx";

const SortableList = lazy(async () => ({
  default: (await import("./SortableList.tsx")).SortableList,
}));

/** What a selection holds. It shows at once, and can be reordered when the code for that is here. */
export function ItemList(props: ItemListProps): ReactNode {
  const still = <Rows {...props} />;
  if (props.readOnly || !props.ordered) return still;
  return (
    <Suspense fallback={still}>
      <SortableList {...props} />
    </Suspense>
  );
}

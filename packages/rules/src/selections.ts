// A selection, and how a patch changes it without touching what the editor cannot see.
import { badInput, Refusal } from "./refusal.ts";

export type Selection = { list: readonly string[] } | { allExcept: readonly string[] };

export interface SelectionPatch {
  reset?: "ALL" | "NONE";
  dropHidden?: boolean;
  set?: readonly string[];
  remove?: readonly string[];
  add?: readonly string[];
  order?: readonly string[];
}

/** How things of one kind look to an editor. An id in neither set was deleted for good. */
export interface Sight {
  visible: ReadonlySet<string>;
  hidden: ReadonlySet<string>;
  /** The hidden things that "all" gives the agent's owner. */
  hiddenInOwnersAll: readonly string[];
}

/** All that may leave the server about a selection. */
export interface ShownSelection {
  all: boolean;
  items: string[];
  except: string[];
  hiddenCount: number;
}

export function idsIn(selection: Selection): readonly string[] {
  return "list" in selection ? selection.list : selection.allExcept;
}

export function selects(selection: Selection): (id: string) => boolean {
  const ids = new Set(idsIn(selection));
  return "list" in selection ? (id) => ids.has(id) : (id) => !ids.has(id);
}

function hiddenCount(selection: Selection, sight: Sight): number {
  if ("list" in selection) return selection.list.filter((id) => sight.hidden.has(id)).length;
  return sight.hiddenInOwnersAll.filter(selects(selection)).length;
}

export function showSelection(selection: Selection, sight: Sight): ShownSelection {
  const all = "allExcept" in selection;
  const shown = idsIn(selection).filter((id) => sight.visible.has(id));
  return {
    all,
    items: all ? [] : shown,
    except: all ? shown : [],
    hiddenCount: hiddenCount(selection, sight),
  };
}

export function dropsHidden(field: string, count: number): Refusal {
  const message = `This would discard ${count} that you cannot see. Set dropHidden to do so.`;
  return new Refusal("DROPS_HIDDEN", message, { field, hiddenCount: count });
}

interface Edit {
  sight: Sight;
  field: string;
  dropHidden: boolean;
}

/** `field` names the selection in refusals. */
export function patchSelection(
  stored: Selection,
  patch: SelectionPatch,
  sight: Sight,
  field: string,
): Selection {
  refuseUnknownIds(patch, sight, field);
  const edit = { sight, field, dropHidden: patch.dropHidden ?? false };
  let selection = stored;
  if (patch.reset === "NONE") selection = replace(selection, { list: [] }, edit);
  if (patch.reset === "ALL") selection = resetToAll(selection, edit);
  if (patch.set) selection = setVisible(selection, patch.set, edit);
  if (patch.remove) selection = remove(selection, patch.remove, edit);
  if (patch.add) selection = add(selection, patch.add);
  if (patch.order) selection = reorder(selection, patch.order, edit);
  return exceptsTheSame(stored, selection) ? stored : selection;
}

/** Exceptions have no order, so lifting one and making it again is no change. */
function exceptsTheSame(first: Selection, second: Selection): boolean {
  if (!("allExcept" in first && "allExcept" in second)) return false;
  return new Set(first.allExcept).symmetricDifference(new Set(second.allExcept)).size === 0;
}

/** The patch that makes the visible part of a selection what was shown, as a restore does. */
export function patchTo({ all, items, except }: ShownSelection): SelectionPatch {
  return all ? { reset: "ALL", remove: except } : { set: items, order: items };
}

/** Hidden and missing ids get one answer, which repeats neither, so guessing reveals nothing. */
function refuseUnknownIds(patch: SelectionPatch, sight: Sight, field: string): void {
  for (const step of ["set", "add", "order"] as const) {
    const position = patch[step]?.findIndex((id) => !sight.visible.has(id)) ?? -1;
    if (position >= 0) {
      const path = `${field}.${step}`;
      throw badInput(path, `Item ${position + 1} of ${path} is not something that you can choose.`);
    }
  }
}

function replace(selection: Selection, replacement: Selection, edit: Edit): Selection {
  const count = hiddenCount(selection, edit.sight);
  if (count > 0 && !edit.dropHidden) throw dropsHidden(edit.field, count);
  return replacement;
}

/** An editor cannot bring into the owner's runs what they cannot see. */
export function mayBecomeAll(selection: Selection, sight: Sight): boolean {
  return "allExcept" in selection || sight.hiddenInOwnersAll.every(selects(selection));
}

function resetToAll(selection: Selection, edit: Edit): Selection {
  const { sight, field } = edit;
  if ("allExcept" in selection) {
    return { allExcept: selection.allExcept.filter((id) => !sight.visible.has(id)) };
  }
  if (!mayBecomeAll(selection, sight)) {
    const message = `"All" would give the owner's runs things that you cannot see.`;
    throw new Refusal("FORBIDDEN", message, { field });
  }
  return replace(selection, { allExcept: [] }, edit);
}

function setVisible(selection: Selection, ids: readonly string[], edit: Edit): Selection {
  if ("allExcept" in selection) return replace(selection, { list: union([], ids) }, edit);
  const wanted = new Set(ids);
  const kept = selection.list.filter((id) => wanted.has(id) || !edit.sight.visible.has(id));
  return { list: union(kept, ids) };
}

function remove(selection: Selection, ids: readonly string[], { sight }: Edit): Selection {
  const visible = ids.filter((id) => sight.visible.has(id));
  if ("list" in selection) return { list: without(selection.list, visible) };
  return { allExcept: union(selection.allExcept, visible) };
}

function add(selection: Selection, ids: readonly string[]): Selection {
  if ("list" in selection) return { list: union(selection.list, ids) };
  return { allExcept: without(selection.allExcept, ids) };
}

function reorder(selection: Selection, ids: readonly string[], { field }: Edit): Selection {
  if ("allExcept" in selection) {
    throw badInput(`${field}.order`, `${field} is "all", which has no order.`);
  }
  const moving = new Set(ids.filter(selects(selection)));
  const inNewOrder = moving.values();
  return { list: selection.list.map((id) => (moving.has(id) ? inNewOrder.next().value! : id)) };
}

function union(first: readonly string[], second: readonly string[]): string[] {
  return [...new Set([...first, ...second])];
}

function without(ids: readonly string[], unwanted: readonly string[]): string[] {
  const dropped = new Set(unwanted);
  return ids.filter((id) => !dropped.has(id));
}

// An agent's content as history shows it, and the way from there back to a patch.
import { isSelectionField, patchTo } from "@cadre/rules";
import { loadCatalogue } from "../models/index.ts";
import type { Call, Json } from "../platform/index.ts";
import type { Agent } from "./entities.ts";
import { lookAt, type Outlook, type SelectionView } from "./sight.ts";
import type { Reference } from "./references.ts";
import { showContext } from "./views.ts";

export type AgentContent = Pick<Agent, "name" | "description" | "context">;

/** Descriptions would be most of a page of history, which shows none. */
function withNamesOnly(outlook: Outlook): Outlook {
  const named = (references: Reference[]): Reference[] =>
    references.map(({ id, name }) => ({ id, name }) as Reference);
  return {
    ...outlook,
    show(ownerId, field, selection) {
      const shown = outlook.show(ownerId, field, selection);
      return { ...shown, items: named(shown.items), except: named(shown.except) };
    },
  };
}

export async function showContents(
  call: Call,
  { ownerId }: Agent,
  contents: readonly AgentContent[],
): Promise<Json[]> {
  const looked = contents.map(({ context }) => ({ ownerId, context }));
  const outlook = withNamesOnly(await lookAt(call, looked));
  const models = await loadCatalogue(call.platform, call.em);
  return contents.map(({ name, description }, index) => ({
    name,
    description,
    ...showContext(outlook, models, looked[index]!),
  }));
}

export function inputFrom({ name, description, ...shown }: Json, dropHidden: boolean): Json {
  const idsOf = (references: Reference[]): string[] => references.map(({ id }) => id);
  const context = Object.entries(shown).map(([field, value]) => {
    if (!isSelectionField(field)) return [field, value];
    const selection = value as SelectionView;
    const ids = { items: idsOf(selection.items), except: idsOf(selection.except) };
    return [field, { ...patchTo({ ...selection, ...ids }), dropHidden }];
  });
  return { name, description, context: Object.fromEntries(context) };
}

// Which of the things that agents select a viewer may see.
import {
  type AgentContext,
  comesWithAll,
  type ContextPatch,
  idsIn,
  may,
  type Principal,
  type Selection,
  SELECTION_FIELDS,
  SELECTION_KINDS,
  type SelectionField,
  type ShareFacts,
  showSelection,
  type Sight,
  type Sights,
  type ToolManifest,
} from "@cadre/rules";
import type { FilterQuery } from "@mikro-orm/core";
import { principalsOf } from "../access/index.ts";
import { isId, type Platform } from "../platform/index.ts";
import { privatelyComingWithAll, Shareable, type Viewing, withGrants } from "../sharing/index.ts";
import { installedTools } from "../tools/index.ts";

export interface Reference {
  id: string;
  name: string;
  description: string;
  enabled: boolean;
  trashed: boolean;
}

export interface SelectionView {
  all: boolean;
  items: Reference[];
  except: Reference[];
  hiddenCount: number;
}

export interface Outlook {
  sightsOf(ownerId: string | null | undefined): Sights;
  show(
    ownerId: string | null | undefined,
    field: SelectionField,
    selection: Selection,
  ): SelectionView;
}

export type Looking = Viewing & { platform: Platform };

export interface Looked {
  ownerId?: string | null;
  context: AgentContext;
}

type Thing = Reference & ShareFacts;

/** Copies only these fields, so that nothing else of the thing goes out with it. */
export function referenceTo({ id, name, description, enabled, trashed }: Reference): Reference {
  return { id, name, description, enabled, trashed };
}

export function referenceToTool({ name, description }: ToolManifest): Reference {
  return { id: name, name, description, enabled: true, trashed: false };
}

/** It takes the same few statements for any number of agents. */
export async function lookAt(
  viewing: Looking,
  agents: readonly Looked[],
  patch: ContextPatch = {},
): Promise<Outlook> {
  const { actor, platform } = viewing;
  const ids = SELECTION_FIELDS.flatMap((field) => {
    const { set = [], remove = [], add = [], order = [] } = patch[field] ?? {};
    return [
      ...agents.flatMap(({ context }) => idsIn(context[field])),
      ...set,
      ...remove,
      ...add,
      ...order,
    ];
  });
  const named = await loadThings(viewing, [actor], { id: [...new Set(ids)].filter(isId) });
  const visible = named.filter((thing) => may(actor, "USE", thing));
  const hidden = new Set(named.filter((thing) => !may(actor, "USE", thing)).map(({ id }) => id));
  const hiddenFromOwners = await hiddenInOwnersAll(viewing, agents);

  const tools = installedTools(platform).map((tool) => ({
    ...referenceToTool(tool),
    kind: "tool",
  }));
  const references = new Map([...visible, ...tools].map((thing) => [thing.id, thing]));
  const visibleByKind = Map.groupBy(references.values(), ({ kind }) => kind);
  const visibleIds = new Map(
    [...visibleByKind].map(([kind, things]) => [kind, new Set(things.map(({ id }) => id))]),
  );

  const sight = (ownerId: Looked["ownerId"], field: SelectionField): Sight => ({
    visible: visibleIds.get(SELECTION_KINDS[field]) ?? new Set(),
    hidden,
    hiddenInOwnersAll: (hiddenFromOwners.get(ownerId) ?? [])
      .filter(({ kind }) => kind === SELECTION_KINDS[field])
      .map(({ id }) => id),
  });
  const referenceById = (id: string): Reference => referenceTo(references.get(id)!);
  return {
    sightsOf: (ownerId) =>
      Object.fromEntries(SELECTION_FIELDS.map((field) => [field, sight(ownerId, field)])) as Sights,
    show(ownerId, field, selection) {
      const shown = showSelection(selection, sight(ownerId, field));
      return {
        ...shown,
        items: shown.items.map(referenceById),
        except: shown.except.map(referenceById),
      };
    },
  };
}

/** By owner: what "all" gives them that the viewer may not see. */
async function hiddenInOwnersAll(
  viewing: Viewing,
  agents: readonly Looked[],
): Promise<Map<Looked["ownerId"], Thing[]>> {
  const { em, actor } = viewing;
  const ownerIds = new Set(agents.flatMap(({ ownerId }) => ownerId ?? []));
  ownerIds.delete(actor.id);
  if (ownerIds.size === 0 || actor.permissions.has("shareable:oversee")) return new Map();

  const owners = await principalsOf(em, [...ownerIds]);
  const coming = await loadThings(viewing, [actor, ...owners], privatelyComingWithAll(owners));
  const things = coming.filter((thing) => !may(actor, "USE", thing));
  return new Map(
    owners.map((owner) => [owner.id, things.filter((thing) => comesWithAll(owner, thing))]),
  );
}

async function loadThings(
  { em }: Viewing,
  people: readonly Principal[],
  where: FilterQuery<Shareable>,
): Promise<Thing[]> {
  const rows = await em
    .createQueryBuilder(Shareable)
    .select(["id", "kind", "ownerId", "name", "description", "visibility", "enabled", "trashedAt"])
    .where(where as object)
    .execute<Shareable[]>();
  const things = rows.map((row) => ({ ...row, trashed: Boolean(row.trashedAt) }));
  return withGrants(em, people, things);
}

// Which of the things that agents select a viewer may see.
import {
  type AgentContext,
  comesWithAll,
  type ContextPatch,
  idsIn,
  may,
  type Selection,
  SELECTION_FIELDS,
  SELECTION_KINDS,
  type SelectionField,
  showSelection,
  type Sight,
  type Sights,
  splitToolId,
  type ThingFacts,
} from "@cadre/rules";
import { principalsOf } from "../access/index.ts";
import type { Platform } from "../platform/index.ts";
import { privatelyComingWithAll, type Viewing } from "../sharing/index.ts";
import { installedTools, withTools } from "../tools/index.ts";
import { loadThings, thingIdsIn } from "./facts.ts";
import { type Reference, referencesToTools, referenceTo, referenceToTool } from "./references.ts";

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

/** It takes the same few statements for any number of agents. */
export async function lookAt(
  viewing: Looking,
  agents: readonly Looked[],
  patch: ContextPatch = {},
): Promise<Outlook> {
  const { em, actor, platform } = viewing;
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
  const named = await loadThings(em, [actor], { id: thingIdsIn(ids) });
  const visible = named.filter((thing) => may(actor, "USE", thing));
  const hidden = new Set(named.filter((thing) => !may(actor, "USE", thing)).map(({ id }) => id));
  const hiddenFromOwners = await hiddenInOwnersAll(viewing, agents);

  const ofServers = Map.groupBy(ids, (id) => splitToolId(id)?.serverId);
  const servers = await withTools(
    platform,
    em,
    visible.filter(({ id }) => ofServers.has(id)),
    actor.id,
  );
  const tools = [
    ...installedTools(platform).map(referenceToTool),
    ...servers.flatMap(referencesToTools),
  ];
  const references = new Map(
    [
      ...visible.map((thing) => ({ reference: referenceTo(thing), kind: thing.kind as string })),
      ...tools.map((reference) => ({ reference, kind: "tool" })),
    ].map((entry) => [entry.reference.id, entry]),
  );
  // A server's tool is hidden with its server, and also where it is listed only to other people.
  for (const toolId of named.flatMap(({ id }) => ofServers.get(id) ?? [])) {
    if (!references.has(toolId)) hidden.add(toolId);
  }
  const visibleByKind = Map.groupBy(references.values(), ({ kind }) => kind);
  const visibleIds = new Map(
    [...visibleByKind].map(([kind, things]) => [
      kind,
      new Set(things.map(({ reference }) => reference.id)),
    ]),
  );

  const sight = (ownerId: Looked["ownerId"], field: SelectionField): Sight => ({
    visible: visibleIds.get(SELECTION_KINDS[field]) ?? new Set(),
    hidden,
    hiddenInOwnersAll: (hiddenFromOwners.get(ownerId) ?? [])
      .filter(({ kind }) => kind === SELECTION_KINDS[field])
      .map(({ id }) => id),
  });
  const referenceById = (id: string): Reference => references.get(id)!.reference;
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
): Promise<Map<Looked["ownerId"], ThingFacts[]>> {
  const { em, actor } = viewing;
  const ownerIds = new Set(agents.flatMap(({ ownerId }) => ownerId ?? []));
  ownerIds.delete(actor.id);
  if (ownerIds.size === 0 || actor.permissions.has("shareable:oversee")) return new Map();

  const owners = await principalsOf(em, [...ownerIds]);
  const coming = await loadThings(em, [actor, ...owners], privatelyComingWithAll(owners));
  const things = coming.filter((thing) => !may(actor, "USE", thing));
  return new Map(
    owners.map((owner) => [owner.id, things.filter((thing) => comesWithAll(owner, thing))]),
  );
}

import { fieldsPermittedTo, mergeFields, newContext } from "@cadre/rules";
import { Type } from "typebox";
import { loadCatalogue } from "../models/index.ts";
import { Id, Input, invoke, operation, OrNull, SlashlessName, Text } from "../platform/index.ts";
import {
  beginEdit,
  createShareable,
  type EditableKind,
  findSeen,
  finishEdit,
  ListInput,
  listSeen,
  NAME_TAKEN,
  NewVisibility,
  refuseConflicts,
  refuseTakenName,
  refuseUnwritable,
  requireSeen,
  SAVE_FIELDS,
} from "../sharing/index.ts";
import { type Agent, ANY_AGENT, GENERAL_PURPOSE_AGENT_ID } from "./entities.ts";
import { applyPatch, ContextPatchInput } from "./patching.ts";
import { type AgentContent, inputFrom, showContents } from "./shown.ts";
import { viewAgent, viewAgents } from "./views.ts";

const AgentName = SlashlessName(100);
const Description = Text(4_000);

export const AGENT_KIND: EditableKind<Agent, AgentContent> = {
  ...ANY_AGENT,
  contentOf: ({ name, description, context }) => ({ name, description, context }),
  present: viewAgent,
  show: showContents,
  update: (call, shown, { dropHidden, ...save }) =>
    invoke(updateAgent, { ...inputFrom(shown, dropHidden ?? false), ...save }, call),
  async create(call, shown, { context }) {
    // A copy follows the default where its owner could not have set the value.
    const maxRounds = call.actor.permissions.has("agent:limit") ? shown.maxRounds : null;
    const models = await loadCatalogue(call.platform, call.em);
    const model = models.chosen(context.model) ? shown.model : null;
    return invoke(createAgent, inputFrom({ ...shown, maxRounds, model }, false), call);
  },
};

export const getAgent = operation({
  name: "agent.get",
  input: Input({ id: Id }),
  permission: "agent:read",
  effect: "read",
  run: async ({ id }, call) => viewAgent(call, await requireSeen(call, AGENT_KIND, id)),
});

/** Leaves out those that the caller may not see. */
export const getAgents = operation({
  name: "agent.getMany",
  input: Input({ ids: Type.Array(Id) }),
  permission: "agent:read",
  effect: "read",
  run: async ({ ids }, call) => viewAgents(call, await findSeen(call, AGENT_KIND, ids)),
});

export const listAgents = operation({
  name: "agent.list",
  input: ListInput,
  permission: "agent:read",
  effect: "read",
  async run(input, call) {
    const page = await listSeen(call, AGENT_KIND, input);
    return { ...page, nodes: viewAgents(call, page.nodes) };
  },
});

export const createAgent = operation({
  name: "agent.create",
  input: Input({
    name: AgentName,
    description: Type.Optional(OrNull(Description)),
    visibility: NewVisibility,
    context: Type.Optional(ContextPatchInput),
  }),
  permission: "agent:create",
  effect: "write",
  raises: "config",
  clashes: NAME_TAKEN,
  async run({ name, description, visibility, context: patch = {} }, call) {
    const blank = newContext(GENERAL_PURPOSE_AGENT_ID);
    const writableFields = fieldsPermittedTo(call.actor, "agent");
    const patching = { ownerId: call.actor.id, latest: blank, base: blank, writableFields };
    const { context } = await applyPatch(call, patching, patch);
    const columns = { name: name.trim(), description: description ?? "", context };
    return viewAgent(call, await createShareable(call, AGENT_KIND, columns, visibility));
  },
});

export const updateAgent = operation({
  name: "agent.update",
  input: Input({
    ...SAVE_FIELDS,
    name: Type.Optional(AgentName),
    description: Type.Optional(Description),
    context: Type.Optional(ContextPatchInput),
    dryRun: Type.Optional(OrNull(Type.Boolean())),
  }),
  permission: "agent:update",
  effect: "write",
  raises: "config",
  clashes: NAME_TAKEN,
  async run({ id, baseRevision, dryRun, name, description, context: patch = {} }, call) {
    call.unchanged = Boolean(dryRun);
    const editing = await beginEdit(call, AGENT_KIND, id, baseRevision);
    const { row, latest, base } = editing;
    const plain = mergeFields(latest, base, { name: name?.trim(), description });
    const { writableFields } = editing.seen();
    refuseUnwritable(writableFields, Object.keys(plain.changes));
    const patching = {
      ownerId: row.ownerId,
      latest: latest.context,
      base: base.context,
      writableFields,
    };
    const { context, changed, conflicts } = await applyPatch(call, patching, patch);
    refuseConflicts(row, [...plain.conflicts, ...conflicts]);

    const columns = { ...plain.changes, context };
    if (dryRun) {
      const merged = { ...editing.seen(), ...columns };
      if (plain.changes.name) await refuseTakenName(call, merged);
      return viewAgent(call, merged);
    }
    const fields = [...Object.keys(plain.changes), ...changed];
    return viewAgent(call, await finishEdit(call, AGENT_KIND, editing, columns, fields));
  },
});

// Creating and saving servers. Their tools are fetched once the change is committed.
import type { ApiDescription } from "@cadre/openapi";
import { badInput, mergeFields } from "@cadre/rules";
import { type Static, Type } from "typebox";
import {
  type Call,
  Input,
  invoke,
  type Json,
  Maybe,
  OneOf,
  operation,
  refuse,
  withoutNulls,
} from "../platform/index.ts";
import {
  beginEdit,
  createShareable,
  type EditableKind,
  finishEdit,
  NAME_TAKEN,
  type Named,
  NewVisibility,
  refuseConflicts,
  refuseUnwritable,
  SAVE_FIELDS,
} from "../sharing/index.ts";
import { listAfterCommit, mergedSecrets } from "./connecting.ts";
import {
  ANY_SERVER,
  type McpServer,
  ServerSecret,
  type Settings,
  ToolList,
  TRANSPORTS,
} from "./entities.ts";
import { readGivenDescription, storedDescription, storeDescription } from "./openapi.ts";
import { Keeper } from "./secrets.ts";
import { sessions } from "./sessions.ts";
import {
  ADDRESS_FIELDS,
  BLANK_SETTINGS,
  checkSettings,
  holderOf,
  originOf,
  type SecretInput,
  SERVER_FIELDS,
} from "./settings.ts";

type Content = Named & Settings;

const WrittenFields = Type.Object(SERVER_FIELDS);
type Written = Partial<Static<typeof WrittenFields>>;

const OPTIONAL_FIELDS = Object.fromEntries(
  Object.entries(SERVER_FIELDS).map(([field, schema]) => [field, Maybe(schema)]),
);

/** Secrets go back into a save by their names alone, which keeps what is held and copies nothing. */
function asInput(shown: Json): Json {
  const { headers, variables } = shown as Partial<Content>;
  const named = (names?: string[]): SecretInput[] | undefined => names?.map((name) => ({ name }));
  return { ...shown, headers: named(headers), variables: named(variables) };
}

export const SERVER_KIND: EditableKind<McpServer, Content> = {
  ...ANY_SERVER,
  contentOf: ({ name, description, settings }) => ({ name, description, ...settings }),
  present: (_call, server) => server,
  show: async (_call, _server, contents) => contents.map((content) => ({ ...content })),
  update: (call, shown, { id, baseRevision }) =>
    invoke(updateServer, { ...asInput(shown), id, baseRevision }, call),
  async create(call, shown, { id, transport }) {
    const copy = await invoke(createServer, { ...asInput(shown), transport }, call);
    const api = await storedDescription(call.em, id);
    if (api) await storeDescription(call.em, copy.id, api);
    return copy;
  },
};

/** The part of an input that a revision may hold. */
function contentIn({
  headers,
  variables,
  clientSecret: _,
  descriptionText,
  ...rest
}: Written): Partial<Content> {
  const namesIn = (secrets?: SecretInput[]): string[] | undefined =>
    secrets?.map(({ name }) => name);
  return withoutNulls({
    ...rest,
    headers: namesIn(headers) ?? (rest.auth && rest.auth !== "HEADERS" ? [] : undefined),
    auth: rest.auth ?? (headers?.length ? "HEADERS" : undefined),
    variables: namesIn(variables),
    descriptionUrl: rest.descriptionUrl ?? (descriptionText ? "" : undefined),
  });
}

async function givenApi(input: object): Promise<ApiDescription | undefined> {
  const { descriptionText } = input as Written;
  return descriptionText ? readGivenDescription("descriptionText", descriptionText) : undefined;
}

/** The fields that an input writes to without their content changing. */
function unseenChanges({ headers, variables, clientSecret, descriptionText }: Written): string[] {
  const hasValues = (secrets: SecretInput[] = []): boolean =>
    secrets.some(({ value }) => typeof value === "string");
  const changes = {
    headers: hasValues(headers),
    variables: hasValues(variables),
    clientId: clientSecret !== undefined,
    descriptionUrl: Boolean(descriptionText),
  };
  return Object.entries(changes).flatMap(([field, isWritten]) => (isWritten ? field : []));
}

async function storeUnseen(
  { em, platform, actor }: Call,
  server: McpServer,
  { headers, variables, clientSecret }: Written,
  api: ApiDescription | undefined,
): Promise<void> {
  const { id, settings, transport } = server;
  if (api && transport !== "OPENAPI") {
    throw badInput("descriptionText", "Only a server of the kind OPENAPI has a description.");
  }
  if (api) await storeDescription(em, id, api);

  const keeper = await new Keeper(platform, server).load(em, actor.id);
  const lists = [
    ["headers", holderOf(server, actor.id), headers],
    ["variables", id, variables],
  ] as const;
  for (const [purpose, holderId, given] of lists) {
    if (!given) continue;
    const values = mergedSecrets(settings[purpose], given, keeper.get(holderId, purpose));
    await keeper.put(em, holderId, purpose, values);
  }
  if (clientSecret !== undefined) {
    await keeper.put(em, id, "client", { secret: clientSecret || undefined });
  }
}

export const createServer = operation({
  name: "mcpServer.create",
  input: Input({
    ...OPTIONAL_FIELDS,
    name: SERVER_FIELDS.name,
    transport: Maybe(OneOf(TRANSPORTS)),
    visibility: NewVisibility,
  }),
  permission: "mcpServer:create",
  effect: "write",
  raises: "config",
  clashes: NAME_TAKEN,
  prepare: givenApi,
  async run({ visibility, transport: named, ...input }, call, api) {
    const { permissions } = call.actor;
    const written: Written = withoutNulls(input);
    const transport = named ?? (written.command ? "STDIO" : "HTTP");
    if (transport === "STDIO" && !permissions.has("mcpServer:command")) {
      throw refuse(call.actor, "mcpServer:command");
    }
    const { name, description = "", ...given } = contentIn(written);
    const settings = { ...BLANK_SETTINGS, ...given };
    checkSettings(transport, settings);

    const reachesPrivate = permissions.has("mcpServer:private");
    const columns = { name: name!, description, transport, settings, reachesPrivate };
    const server = await createShareable(call, SERVER_KIND, columns, visibility);
    await storeUnseen(call, server, written, api);
    listAfterCommit(call, server.id);
    return server;
  },
});

const FORGET_ALWAYS = "delete from tool_choices where rule = 'ALLOW' and starts_with(tool_id, ?)";

/** Erases what was given for, or learnt from, the server as it was. */
async function forget(
  { em, platform }: Call,
  serverId: string,
  before: Settings,
  after: Settings,
): Promise<void> {
  const differs = (...fields: (keyof Settings)[]): boolean =>
    fields.some((field) => String(before[field]) !== String(after[field]));
  const erase = (...purpose: string[]): Promise<number> =>
    em.nativeDelete(ServerSecret, { serverId, purpose });

  if (originOf(before) !== originOf(after)) await em.nativeDelete(ServerSecret, { serverId });
  if (differs("auth", "perPerson")) await erase("headers", "grant", "authorization");
  if (differs("clientId", "authorizationUrl", "tokenUrl")) await erase("grant", "authorization");
  if (differs("clientId")) await erase("client");
  // Shared values are written anew by the same save, less those that are no longer named.
  const losesHeader = before.headers.some((name) => !after.headers.includes(name));
  if (losesHeader && after.perPerson) await erase("headers");
  const isElsewhere = differs("url", "command", "args");
  if (isElsewhere) await em.execute(FORGET_ALWAYS, [`${serverId}/`]);
  if (isElsewhere || differs("perPerson")) await em.nativeDelete(ToolList, { serverId });
  if (isElsewhere || differs("auth", "perPerson")) sessions(platform).drop(serverId);
}

export const updateServer = operation({
  name: "mcpServer.update",
  input: Input({ ...OPTIONAL_FIELDS, ...SAVE_FIELDS }),
  permission: "mcpServer:update",
  effect: "write",
  raises: "config",
  clashes: NAME_TAKEN,
  prepare: givenApi,
  async run({ id, baseRevision, ...input }, call, api) {
    const written: Written = withoutNulls(input);
    const editing = await beginEdit(call, SERVER_KIND, id, baseRevision);
    const { latest, base, row } = editing;
    const { changes, conflicts } = mergeFields(latest, base, contentIn(written));
    const isStranger = originOf(latest) !== originOf({ ...latest, ...changes });
    if (isStranger && latest.trusted && !written.trusted) changes.trusted = false;
    const fields = [...new Set([...Object.keys(changes), ...unseenChanges(written)])];
    refuseUnwritable(editing.seen().writableFields, fields);
    refuseConflicts(row, conflicts);
    const { name, description, ...settings } = { ...latest, ...changes };
    checkSettings(row.transport, settings);

    const reachesPrivate = fields.some((field) => ADDRESS_FIELDS.includes(field))
      ? call.actor.permissions.has("mcpServer:private")
      : row.reachesPrivate;
    await forget(call, id, row.settings, settings);
    const columns = { name, description, settings, reachesPrivate };
    const server = await finishEdit(call, SERVER_KIND, editing, columns, fields);
    if (call.unchanged) return server;

    await storeUnseen(call, server, written, api);
    if (fields.some((field) => field !== "name" && field !== "description")) {
      listAfterCommit(call, id, "descriptionUrl" in changes);
    }
    return server;
  },
});

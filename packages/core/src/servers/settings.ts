// What can be said of a server, and which combinations make sense.
import { badInput } from "@cadre/rules";
import { Type } from "typebox";
import { Input, Line, Maybe, OneOf, SlashlessName, Text } from "../platform/index.ts";
import { AUTH_KINDS, type McpServer, type Settings, type Transport } from "./entities.ts";
import { type Replace, replaceInArguments, replaceInQuery } from "./written-secrets.ts";

export const MAX_TOOLS = 5_000;
export const MAX_LIST_LENGTH = 16_000_000;
const MAX_SECRETS = 100;

export const BLANK_SETTINGS: Settings = {
  url: "",
  command: "",
  args: [],
  variables: [],
  auth: "NONE",
  perPerson: false,
  headers: [],
  clientId: "",
  scope: "",
  authorizationUrl: "",
  tokenUrl: "",
  descriptionUrl: "",
  operations: [],
  trusted: false,
};

const Setting = Type.String({
  maxLength: 2_000,
  pattern: "^\\P{Cc}*$",
  patternHint: "must be one line of text",
});

export interface SecretInput {
  name: string;
  value?: string | null;
}

function Secrets(name: ReturnType<typeof Line>, value: ReturnType<typeof Text>) {
  return Type.Array(Input({ name, value: Maybe(value) }), { maxItems: MAX_SECRETS });
}

const SecretValue = Text(16_000);

export const PlaceholderValues = Secrets(Line(500), SecretValue);

export const HeaderValues = Secrets(
  Type.String({
    pattern: "^[\\w!#$%&'*+.^`|~-]{1,100}$",
    patternHint: "must be the name of a header, such as Authorization",
  }),
  Type.String({
    maxLength: 16_000,
    pattern: "^[\\t\\x20-\\x7e]*$",
    patternHint: "must be one line of ASCII text",
  }),
);

export const SERVER_FIELDS = {
  name: SlashlessName(64),
  description: Text(1_024),
  url: Setting,
  command: Setting,
  args: Type.Array(Text(10_000), { maxItems: 100 }),
  variables: Secrets(
    Type.String({
      pattern: "^[A-Za-z_]\\w{0,99}$",
      patternHint: "must be letters, digits and underscores, such as API_KEY",
    }),
    SecretValue,
  ),
  auth: OneOf(AUTH_KINDS),
  perPerson: Type.Boolean(),
  headers: HeaderValues,
  clientId: Setting,
  clientSecret: Setting,
  scope: Setting,
  authorizationUrl: Setting,
  tokenUrl: Setting,
  descriptionUrl: Setting,
  descriptionText: Text(16 * 1024 * 1024),
  operations: Type.Array(Line(2_000), { maxItems: MAX_TOOLS, isLimit: true }),
  trusted: Type.Boolean(),
};

const WEB_ADDRESSES = ["url", "authorizationUrl", "tokenUrl", "descriptionUrl"] as const;

/** A change to one of these decides anew whether private addresses may be reached. */
export const ADDRESS_FIELDS: readonly string[] = [...WEB_ADDRESSES, "variables"];

const OAUTH_FIELDS = ["clientId", "scope", "authorizationUrl", "tokenUrl"] as const;
const WEB_FIELDS = ["url", "auth", "perPerson", "headers", ...OAUTH_FIELDS] as const;

const FIELDS_OF: Record<Transport, readonly (keyof Settings)[]> = {
  HTTP: [...WEB_FIELDS, "variables", "trusted"],
  STDIO: ["command", "args", "variables", "trusted"],
  OPENAPI: [...WEB_FIELDS, "variables", "descriptionUrl", "operations"],
};

/** These say where a request goes or how it is framed. */
const RESERVED_HEADERS =
  /^(host|connection|upgrade|expect|keep-alive|transfer-encoding|content-(length|type)|mcp-.*)$/i;

const VARIABLE = /\$\{(\w+)\}/g;

export function checkSettings(transport: Transport, settings: Settings): void {
  for (const field of Object.keys(BLANK_SETTINGS) as (keyof Settings)[]) {
    const isSet = String(settings[field]) !== String(BLANK_SETTINGS[field]);
    if (isSet && !FIELDS_OF[transport].includes(field)) {
      throw badInput(field, `${field} is not a setting of a server of the kind ${transport}.`);
    }
  }
  if (transport === "STDIO" && !settings.command) throw badInput("command", "Give a command.");
  if (transport === "OPENAPI" && !settings.url) {
    throw badInput("url", "Give the address that the service's paths start from.");
  }
  for (const field of WEB_ADDRESSES) if (settings[field]) checkAddress(field, settings[field]);
  for (const [, name] of settings.url.matchAll(VARIABLE)) {
    if (!settings.variables.includes(name!)) throw badInput("url", `There is no variable ${name}.`);
  }
  refuseWrittenSecrets(settings);
  refuseRepeats("variables", settings.variables);
  checkCredentials(transport, settings);
}

function checkAddress(field: string, text: string): void {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.host.includes("$")) {
    throw badInput(field, `${field} must look like https://example.com/path.`);
  }
  if (url.username || url.password) {
    throw badInput(field, `${field} cannot hold a user name or password. Use a header.`);
  }
}

/** Narrower than what merely sounds secret, so that --max-tokens and --key-file pass. */
const SECRET_LABEL = /(key|token|secret|pass(word|wd|phrase)?|authorization)$/i;

function refuseWrittenSecrets(settings: Settings): void {
  const refusing =
    (field: string, advice: string): Replace =>
    (label, value) => {
      if (!SECRET_LABEL.test(label)) return value;
      const danger = `${field} holds a secret (${label}) that editors and revisions would show.`;
      throw badInput(field, `${danger} ${advice}`);
    };
  const useVariable = "Write ${NAME} in its place, and give the value as the variable NAME.";
  const advice = {
    url: useVariable,
    authorizationUrl: "Give it as the client secret.",
    tokenUrl: "Give it as the client secret.",
    descriptionUrl: "Give the description's text instead.",
  };
  for (const field of WEB_ADDRESSES)
    replaceInQuery(settings[field], refusing(field, advice[field]));
  replaceInArguments(settings.args, refusing("args", useVariable));
}

function refuseRepeats(field: string, names: readonly string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw badInput(field, `${field} names ${repeated} twice.`);
}

function checkCredentials(transport: Transport, settings: Settings): void {
  const { auth, headers, perPerson, clientId, authorizationUrl, tokenUrl } = settings;
  const reserved = headers.find((name) => RESERVED_HEADERS.test(name));
  if (reserved) throw badInput("headers", `Cadre sets the header ${reserved} itself.`);
  refuseRepeats(
    "headers",
    headers.map((name) => name.toLowerCase()),
  );
  if ((auth === "HEADERS") !== headers.length > 0) {
    throw badInput("headers", "Name at least one header with auth HEADERS, and none otherwise.");
  }
  if (perPerson && auth === "NONE") {
    throw badInput("perPerson", "perPerson needs auth HEADERS or OAUTH.");
  }
  const hasEndpoints = transport === "OPENAPI" || authorizationUrl || tokenUrl;
  if (auth === "OAUTH" && hasEndpoints && !(clientId && authorizationUrl && tokenUrl)) {
    const missing = (["authorizationUrl", "tokenUrl", "clientId"] as const).find(
      (field) => !settings[field],
    );
    throw badInput(missing!, "Give clientId, authorizationUrl and tokenUrl together.");
  }
}

/** Who gets its secrets. They are sealed for this, and open for nothing else. */
export function originOf({ url, tokenUrl, command }: Settings): string {
  return JSON.stringify([URL.parse(url)?.origin, URL.parse(tokenUrl)?.origin, command]);
}

export function filled(
  text: string,
  variables: Record<string, string>,
  encode: (value: string) => string = String,
): string {
  return text.replace(VARIABLE, (written, name: string) =>
    Object.hasOwn(variables, name) ? encode(variables[name]!) : written,
  );
}

/** Whose credentials a person's calls are made with. */
export function holderOf({ id, settings }: McpServer, personId: string): string {
  return settings.perPerson ? personId : id;
}

/** An MCP server may list other tools for other credentials. A description is the same for all. */
export function listsPerPerson({ transport, settings }: McpServer): boolean {
  return settings.perPerson && transport !== "OPENAPI";
}

export function listHolderOf(server: McpServer, personId: string): string {
  return listsPerPerson(server) ? personId : server.id;
}

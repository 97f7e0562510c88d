import type {
  ApiFragment,
  McpAuth,
  ServerFragment,
  SettingsFragment,
  UpdateMcpServerInput,
} from "./generated/graphql.ts";

/** An empty value keeps the one that is stored. */
export interface Secret {
  name: string;
  value: string;
}

export interface Credentials {
  auth: McpAuth;
  perPerson: boolean;
  headers: Secret[];
  clientId: string;
  clientSecret: string;
  scope: string;
  authorizationUrl: string;
  tokenUrl: string;
}

export function blankSecrets(names: string[]): Secret[] {
  return names.map((name) => ({ name, value: "" }));
}

export function secretsInput(secrets: Secret[]): { name: string; value: string | null }[] {
  return secrets.map(({ name, value }) => ({ name: name.trim(), value: value.trim() || null }));
}

/** What a description says about signing in, as a start. */
export function suggestedCredentials(api: ApiFragment | null): Credentials {
  const schemes = api?.securitySchemes ?? [];
  const header = schemes.find(({ kind }) => kind === "HEADER");
  const oauth = schemes.find(({ kind }) => kind === "OAUTH");
  const otherwise = oauth ? "OAUTH" : "NONE";
  return {
    auth: header ? "HEADERS" : otherwise,
    perPerson: !header && Boolean(oauth),
    headers: blankSecrets([header?.header ?? "Authorization"]),
    clientId: "",
    clientSecret: "",
    scope: "",
    authorizationUrl: oauth?.authorizationUrl ?? "",
    tokenUrl: oauth?.tokenUrl ?? "",
  };
}

export function credentialsOf(server: ServerFragment, settings: SettingsFragment): Credentials {
  const { auth, perPerson, headerNames } = server;
  const { clientId, scope, authorizationUrl, tokenUrl } = settings;
  return {
    ...suggestedCredentials(settings.api),
    auth,
    perPerson,
    ...(auth === "HEADERS" && { headers: blankSecrets(headerNames) }),
    ...(auth === "OAUTH" && { clientId, scope, authorizationUrl, tokenUrl }),
  };
}

/** Blanks the fields of the methods that are not chosen. */
export function credentialsInput(
  values: Credentials,
): Pick<UpdateMcpServerInput, keyof Credentials> {
  const { auth } = values;
  const ifOAuth = (text: string): string => (auth === "OAUTH" ? text.trim() : "");
  return {
    auth,
    perPerson: auth !== "NONE" && values.perPerson,
    headers: auth === "HEADERS" ? secretsInput(values.headers) : [],
    clientId: ifOAuth(values.clientId),
    clientSecret: ifOAuth(values.clientSecret) || null,
    scope: ifOAuth(values.scope),
    authorizationUrl: ifOAuth(values.authorizationUrl),
    tokenUrl: ifOAuth(values.tokenUrl),
  };
}

export function erasesStored(before: Credentials, after: Credentials): boolean {
  const fields = ["auth", "perPerson", "clientId", "authorizationUrl", "tokenUrl"] as const;
  const names = after.headers.map(({ name }) => name);
  const dropsHeader = before.headers.some(({ name }) => !names.includes(name));
  return (
    before.auth !== "NONE" &&
    (dropsHeader || fields.some((field) => before[field] !== after[field]))
  );
}

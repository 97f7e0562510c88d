export type JsonObject = Record<string, unknown>;

export type Method = "GET" | "HEAD" | "OPTIONS" | "POST" | "PUT" | "PATCH" | "DELETE";

/** How a value is spelt: one of OpenAPI's styles, or as JSON. */
export interface Spelling {
  style: string;
  explode: boolean;
}

export interface ApiParameter extends Spelling {
  name: string;
  in: "path" | "query" | "header";
  /** Its name in `inputSchema`, which providers restrict more than HTTP does. */
  argument: string;
}

/** Its content is the argument `body`. */
export interface ApiBody {
  kind: "JSON" | "FORM" | "TEXT";
  mediaType: string;
  /** The fields of a form that are not spelt in the usual way. */
  spellings: Record<string, Spelling>;
}

/** Plain JSON that needs nothing else of its description, so it can be stored by itself. */
export interface ApiOperation {
  /** Such as "GET /pets/{id}": the same in every edition of a description. */
  key: string;
  name: string;
  summary: string;
  description: string;
  method: Method;
  path: string;
  tags: string[];
  deprecated: boolean;
  inputSchema: JsonObject;
  parameters: ApiParameter[];
  body: ApiBody | null;
}

export type SecurityScheme = { name: string } & (
  | { kind: "HEADER"; header: string; prefix: string }
  | { kind: "OAUTH"; authorizationUrl: string; tokenUrl: string; scopes: string[] }
  | { kind: "UNSUPPORTED"; reason: string }
);

export interface ApiDescription {
  title: string;
  description: string;
  servers: string[];
  securitySchemes: SecurityScheme[];
  operations: ApiOperation[];
  leftOut: { key: string; reason: string }[];
}

export interface ApiTarget {
  baseUrl: string;
  /** The credentials. No argument replaces one. */
  headers: Record<string, string>;
}

export interface ApiRequest {
  url: string;
  method: Method;
  headers: Record<string, string>;
  body?: string;
}

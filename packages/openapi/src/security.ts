import { type Document, objectOf, textOf } from "./document.ts";
import { Unsupported } from "./error.ts";
import { HEADER_NAME, slotOf } from "./inputs.ts";
import { webAddress } from "./servers.ts";
import type { JsonObject, SecurityScheme } from "./types.ts";

const MAX_SCHEMES = 50;
const MAX_SCOPES = 500;
const PREFIXES = new Map([
  ["bearer", "Bearer "],
  ["basic", "Basic "],
]);

function schemeOf(
  document: Document,
  name: string,
  source: JsonObject,
  base?: string,
): SecurityScheme {
  const header = textOf(source.name, 200);
  if (source.type === "apiKey" && source.in === "header" && HEADER_NAME.test(header)) {
    return { name, kind: "HEADER", header, prefix: "" };
  }
  if (source.type === "apiKey") throw new Unsupported("A key can be sent only in a header.");

  const flow = objectOf(objectOf(source.flows).authorizationCode);
  const authorizationUrl = webAddress(flow.authorizationUrl, base);
  const tokenUrl = webAddress(flow.tokenUrl, base);
  if (authorizationUrl && tokenUrl) {
    const scopes = document.entries(flow.scopes).slice(0, MAX_SCOPES);
    return {
      name,
      kind: "OAUTH",
      authorizationUrl,
      tokenUrl,
      scopes: scopes.map(([scope]) => textOf(scope, 200)),
    };
  }
  // A token from any other flow can still be pasted.
  const isToken = source.type === "oauth2" || source.type === "openIdConnect";
  const prefix = PREFIXES.get(isToken ? "bearer" : textOf(source.scheme, 20).toLowerCase());
  if (prefix) return { name, kind: "HEADER", header: "Authorization", prefix };
  throw new Unsupported(
    "Only keys in headers, bearer tokens, basic sign-in and OAuth are supported.",
  );
}

/** The ways to sign in, and the slots of the parameters that would repeat one. */
export function readSecurity(
  document: Document,
  base: string | undefined,
): { schemes: SecurityScheme[]; slots: Set<string> } {
  const slots = new Set<string>();
  const declared = document.entries(objectOf(document.root.components).securitySchemes);
  const schemes = declared.slice(0, MAX_SCHEMES).map(([key, value]): SecurityScheme => {
    const name = textOf(key, 200);
    try {
      const source = document.resolve(value);
      if (source.type === "apiKey") slots.add(slotOf(source));
      return schemeOf(document, name, source, base);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      return { name, kind: "UNSUPPORTED", reason: error.message };
    }
  });
  return { schemes, slots };
}

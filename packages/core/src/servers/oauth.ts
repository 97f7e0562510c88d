// OAuth 2.1 with PKCE, as requests to an authorization server. It is loaded on first use.
import {
  type AuthorizationServerMetadata,
  checkResourceAllowed,
  computeScopeUnion,
  discoverOAuthServerInfo,
  exchangeAuthorization,
  type OAuthClientInformationMixed,
  OAuthError,
  type OAuthTokens,
  refreshAuthorization,
  registerClient,
  RegistrationRejectedError,
  resolveClientMetadata,
  resourceUrlFromServerUrl,
  startAuthorization,
} from "@modelcontextprotocol/client";
import type { Fetch } from "../platform/index.ts";
import type { Challenge, McpServer } from "./entities.ts";
import { knownFailure, ServerFailure, Unauthorized } from "./failures.ts";
import { errandFetch } from "./fetching.ts";
import { bounded } from "./foreign-text.ts";

const MAX_DOCUMENT_BYTES = 256 * 1024;
const EXPIRY_MARGIN_MS = 30_000;
/** After one of these, only signing in again helps. */
const FINAL_ERRORS = ["invalid_grant", "invalid_client", "unauthorized_client"];

export interface Authority {
  issuer: string;
  /** Absent for a server so old that it publishes none. */
  metadata?: AuthorizationServerMetadata;
  /** What tokens are to be good for. */
  resource?: string;
  scope?: string;
}

interface Registration {
  authority: Authority;
  client: OAuthClientInformationMixed;
}

export interface PendingAuthorization extends Registration {
  state: string;
  verifier: string;
  redirectUri: string;
  scope: string | undefined;
  expiresAt: number;
}

/** It keeps its authority, so that a refresh token goes nowhere but to where it came from. */
export interface Grant extends Registration {
  /** Stays the same when the tokens are refreshed. */
  id: string;
  accessToken: string;
  refreshToken: string | undefined;
  scope: string | undefined;
  refreshAt: number | undefined;
}

async function asking<Answer>(
  server: McpServer,
  ask: (fetchFn: Fetch) => Promise<Answer>,
): Promise<Answer> {
  try {
    return await ask(errandFetch(server, MAX_DOCUMENT_BYTES));
  } catch (error) {
    if (error instanceof ServerFailure) throw error;
    const message = `Signing in failed. ${bounded(explained(error), 300)}`;
    const isFinal = error instanceof OAuthError && FINAL_ERRORS.includes(error.code);
    throw isFinal ? new Unauthorized(message) : new ServerFailure("NOT_RUN", message);
  }
}

/** What an authorization server writes about a request may quote its secrets, so it is left out. */
function explained(error: unknown): string {
  if (error instanceof OAuthError) return `The authorization server answered ${error.code}.`;
  if (error instanceof RegistrationRejectedError) {
    return `The authorization server would not register Cadre (HTTP ${error.status}). Give a client id.`;
  }
  const { name, message } = error as Error;
  if (name === "SyntaxError" || name === "ZodError") return "The answer is not valid OAuth.";
  return knownFailure(error)?.message ?? message;
}

export function findAuthority(
  server: McpServer,
  url: string,
  { resourceMetadataUrl }: Challenge,
): Promise<Authority> {
  const { authorizationUrl, tokenUrl } = server.settings;
  if (authorizationUrl) {
    const issuer = new URL(authorizationUrl).origin;
    const endpoints = { authorization_endpoint: authorizationUrl, token_endpoint: tokenUrl };
    const metadata = { issuer, ...endpoints, response_types_supported: ["code"] };
    return Promise.resolve({ issuer, metadata });
  }
  return asking(server, async (fetchFn) => {
    const found = await discoverOAuthServerInfo(url, {
      resourceMetadataUrl: resourceMetadataUrl ? new URL(resourceMetadataUrl) : undefined,
      fetchFn,
    });
    const { authorizationServerMetadata: metadata, resourceMetadata } = found;
    const resource = resourceMetadata?.resource;
    const requestedResource = resourceUrlFromServerUrl(url);
    if (resource && !checkResourceAllowed({ requestedResource, configuredResource: resource })) {
      throw new Error("The server asks for a token that is meant for another server.");
    }
    const issuer = metadata?.issuer ?? found.authorizationServerUrl;
    return { issuer, metadata, resource, scope: resourceMetadata?.scopes_supported?.join(" ") };
  });
}

export interface Beginning {
  authority: Authority;
  /** Without one, Cadre registers itself. */
  client: OAuthClientInformationMixed | undefined;
  /** Set by the owner, asked for by the server, granted before. */
  scopes: (string | undefined)[];
  state: string;
  redirectUri: string;
}

export function begin(
  server: McpServer,
  { authority, client: given, scopes, state, redirectUri }: Beginning,
): Promise<{ address: string; pending: Omit<PendingAuthorization, "expiresAt"> }> {
  const { issuer, metadata, resource } = authority;
  const needed = computeScopeUnion(...scopes) ?? (authority.scope || undefined);
  const offline = needed && metadata?.scopes_supported?.find((name) => name === "offline_access");
  const scope = computeScopeUnion(needed, offline);
  return asking(server, async (fetchFn) => {
    const client = given ?? (await register(authority, redirectUri, scope, fetchFn));
    const { authorizationUrl, codeVerifier: verifier } = await startAuthorization(issuer, {
      metadata,
      clientInformation: client,
      redirectUrl: redirectUri,
      scope,
      state,
      resource,
    });
    if (!/^https?:$/.test(authorizationUrl.protocol)) {
      throw new Error("The page for signing in is not a web address.");
    }
    const pending = { authority, client, state, verifier, redirectUri, scope };
    return { address: authorizationUrl.href, pending };
  });
}

function register(
  { issuer, metadata }: Authority,
  redirectUrl: string,
  scope: string | undefined,
  fetchFn: Fetch,
): Promise<OAuthClientInformationMixed> {
  if (metadata && !metadata.registration_endpoint) {
    throw new Error("The authorization server does not register clients. Give a client id.");
  }
  const method = ["none", "client_secret_basic", "client_secret_post"].find((name) =>
    metadata?.token_endpoint_auth_methods_supported?.includes(name),
  );
  const clientMetadata = resolveClientMetadata({
    redirectUrl,
    clientMetadata: {
      client_name: "Cadre",
      redirect_uris: [redirectUrl],
      response_types: ["code"],
      token_endpoint_auth_method: method,
    },
  });
  return registerClient(issuer, { metadata, clientMetadata, scope, fetchFn });
}

export async function exchange(
  server: McpServer,
  { authority, client, verifier, redirectUri, scope, state }: PendingAuthorization,
  code: string,
  iss: string | undefined,
): Promise<Grant> {
  // Given endpoints say nothing of their issuer but its origin.
  const named = iss && server.settings.authorizationUrl ? (URL.parse(iss)?.origin ?? iss) : iss;
  const tokens = await asking(server, (fetchFn) =>
    exchangeAuthorization(authority.issuer, {
      metadata: authority.metadata,
      resource: authority.resource,
      clientInformation: client,
      authorizationCode: code,
      iss: named,
      codeVerifier: verifier,
      redirectUri,
      fetchFn,
    }),
  );
  return withTokens({ id: state, authority, client, scope }, tokens);
}

export async function refresh(server: McpServer, grant: Grant): Promise<Grant> {
  const { issuer, metadata, resource } = grant.authority;
  const tokens = await asking(server, (fetchFn) =>
    refreshAuthorization(issuer, {
      metadata,
      resource,
      clientInformation: grant.client,
      refreshToken: grant.refreshToken!,
      fetchFn,
    }),
  );
  return withTokens(grant, tokens);
}

function withTokens(grant: Pick<Grant, "id" | "scope"> & Registration, tokens: OAuthTokens): Grant {
  const lifeMs = (tokens.expires_in ?? 0) * 1_000;
  return {
    ...grant,
    accessToken: tokens.access_token,
    refreshToken: tokens.refresh_token,
    scope: tokens.scope ?? grant.scope,
    refreshAt: lifeMs ? Date.now() + lifeMs - Math.min(EXPIRY_MARGIN_MS, lifeMs / 2) : undefined,
  };
}

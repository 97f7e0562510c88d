// An OAuth 2.1 authorization server: PKCE, registration, and refresh tokens that work only once.
import { hash, randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json as readJson, text as readText } from "node:stream/consumers";

type Answer = [status: number, body: object];

export class OAuthServer {
  /** Who signs in next. Its page asks nothing, and sends the browser straight back. */
  account = "tester";
  /** The secrets of its clients, by id. A test may add one. Those that register have none. */
  readonly clients = new Map<string, string>();
  /** The accounts, by token. Clearing one of these makes its tokens void. */
  readonly accessTokens = new Map<string, string>();
  readonly refreshTokens = new Map<string, string>();
  readonly tokenRequests: URLSearchParams[] = [];
  /** Every code and token that it has handed out. */
  readonly issued: string[] = [];
  /** Laid over its metadata. */
  metadata: object = {};
  isDown = false;
  readonly origin: string;
  /** Where the MCP server sends people to sign in. */
  issuer: string;
  readonly #resource: string;
  readonly #codes = new Map<string, { account: string; asked: URLSearchParams }>();

  constructor(origin: string, resource: string) {
    this.origin = origin;
    this.issuer = origin;
    this.#resource = resource;
  }

  get challenge(): string {
    return `Bearer resource_metadata="${this.origin}/resource", scope="tools"`;
  }

  callerOf(authorization: string | undefined): string | undefined {
    return this.accessTokens.get(authorization?.replace(/^Bearer /, "") ?? "");
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url!, this.origin);
    if (pathname === "/authorize" && this.clients.has(searchParams.get("client_id")!)) {
      return void response.writeHead(302, { location: this.#authorize(searchParams) }).end();
    }
    const [status, body] = await this.#answer(pathname, request);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  }

  async #answer(path: string, request: IncomingMessage): Promise<Answer> {
    const { origin } = this;
    if (this.isDown) return [503, { error: "temporarily_unavailable" }];
    if (path === "/resource") {
      return [200, { resource: this.#resource, authorization_servers: [this.issuer] }];
    }
    if (path === "/token")
      return this.#token(new URLSearchParams(await readText(request)), request);
    if (path === "/register") {
      const id = randomUUID();
      this.clients.set(id, "");
      return [201, { ...((await readJson(request)) as object), client_id: id }];
    }
    if (path !== "/.well-known/oauth-authorization-server") return [404, {}];
    const metadata = {
      issuer: origin,
      authorization_endpoint: `${origin}/authorize`,
      token_endpoint: `${origin}/token`,
      registration_endpoint: `${origin}/register`,
      response_types_supported: ["code"],
      code_challenge_methods_supported: ["S256"],
      token_endpoint_auth_methods_supported: ["none", "client_secret_basic"],
      authorization_response_iss_parameter_supported: true,
    };
    return [200, { ...metadata, ...this.metadata }];
  }

  #issue<Value>(kept: Map<string, Value>, value: Value): string {
    const token = randomUUID();
    kept.set(token, value);
    this.issued.push(token);
    return token;
  }

  #authorize(asked: URLSearchParams): string {
    const code = this.#issue(this.#codes, { account: this.account, asked });
    const answer = new URLSearchParams({ code, state: asked.get("state")!, iss: this.origin });
    return `${asked.get("redirect_uri")}?${answer.toString()}`;
  }

  #token(form: URLSearchParams, { headers }: IncomingMessage): Answer {
    this.tokenRequests.push(form);
    const basic = headers.authorization && atob(headers.authorization.slice("Basic ".length));
    const [clientId, secret = ""] = basic ? basic.split(":") : [form.get("client_id")];
    if (this.clients.get(clientId!) !== secret) return [401, { error: "invalid_client" }];

    const refreshToken = form.get("refresh_token");
    const account = refreshToken ? this.refreshTokens.get(refreshToken) : this.#redeem(form);
    this.refreshTokens.delete(refreshToken!);
    if (!account) return [400, { error: "invalid_grant" }];
    const tokens = {
      access_token: this.#issue(this.accessTokens, account),
      refresh_token: this.#issue(this.refreshTokens, account),
    };
    return [200, { ...tokens, token_type: "Bearer", expires_in: 3_600 }];
  }

  #redeem(form: URLSearchParams): string | undefined {
    const { account, asked } = this.#codes.get(form.get("code")!) ?? {};
    this.#codes.delete(form.get("code")!);
    const proof = hash("sha256", form.get("code_verifier") ?? "", "base64url");
    const isSame = ["redirect_uri", "resource"].every((key) => asked?.get(key) === form.get(key));
    return isSame && asked?.get("code_challenge") === proof ? account : undefined;
  }
}

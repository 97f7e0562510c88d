import { lookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";

export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;
type AddressRule = (ip: string) => boolean;

/** After NOT_PUBLIC, BAD_ADDRESS and UNREACHABLE nothing was sent. After the others, it may have been. */
export type OutboundReason =
  | "NOT_PUBLIC"
  | "BAD_ADDRESS"
  | "UNREACHABLE"
  | "REDIRECT"
  | "BROKEN"
  | "TOO_LARGE";

/** Its message names no more of an address than the host, since the rest may hold a key. */
export class OutboundError extends Error {
  readonly reason: OutboundReason;

  constructor(reason: OutboundReason, message: string, cause?: unknown) {
    super(message, { cause });
    this.reason = reason;
  }
}

const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
/** Any header can hold a credential, so only these go on to another origin. */
const HARMLESS_HEADERS = new Set(["accept", "accept-language", "user-agent"]);
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR("2000::/3");
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");

export function isPublicAddress(ip: string): boolean {
  if (isIP(ip) === 0 || !ipaddr.isValid(ip)) return false;
  const address = ipaddr.parse(ip);
  if (address instanceof ipaddr.IPv4) return address.range() === "unicast";
  // A network without IPv4 reaches every IPv4 host through such an address.
  if (address.match(NAT64)) return isPublicAddress(address.toByteArray().slice(12).join("."));
  return address.match(GLOBAL_UNICAST) && address.range() === "unicast";
}

function notPublic(host: string): OutboundError {
  return new OutboundError("NOT_PUBLIC", `${host} is not a public address.`);
}

/** The socket connects to the very answer that is checked here, so a second one cannot differ. */
function checkedLookup(isAllowed: AddressRule): LookupFunction {
  return (host, options, done) => {
    lookup(host, { ...options, all: true }, (error, found) => {
      if (error) done(error, []);
      else if (!found.every(({ address }) => isAllowed(address))) done(notPublic(host), []);
      else done(null, found);
    });
  };
}

function unreachable(host: string, error: NodeJS.ErrnoException): OutboundError {
  if (error instanceof OutboundError) return error;
  const causes: Record<string, string> = {
    ENOTFOUND: "no host has that name",
    EAI_AGAIN: "its name could not be looked up",
    ECONNREFUSED: "it refused the connection",
    UND_ERR_CONNECT_TIMEOUT: "it did not answer in time",
    ERR_SSL_WRONG_VERSION_NUMBER: "it does not speak HTTPS on that port",
  };
  const cause = causes[error.code ?? ""] ?? (error.message || error.code);
  return new OutboundError("UNREACHABLE", `Could not reach ${host}: ${cause}.`, error);
}

async function createDispatcher(isAllowed: AddressRule): Promise<unknown> {
  // Loading it would add a tenth of a second to every start.
  const { Agent, buildConnector, Dispatcher1Wrapper } = await import("undici");
  const open = buildConnector({
    lookup: checkedLookup(isAllowed),
    autoSelectFamily: true,
    allowH2: false,
  });
  const agent = new Agent({
    connect(target, done) {
      const { hostname } = target;
      // A literal is never looked up. URL has already turned every spelling of one into the usual.
      if (isIP(hostname) !== 0 && !isAllowed(hostname)) return done(notPublic(hostname), null);
      open(target, (error, socket) => {
        if (error) done(unreachable(target.host ?? hostname, error), null);
        else done(null, socket);
      });
    },
  });
  // Node's own fetch, whose Response libraries expect, speaks undici's older interface.
  return new Dispatcher1Wrapper(agent);
}

function webAddress(address: string | URL, base?: URL): URL {
  const url = URL.parse(String(address), base?.href);
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new OutboundError("BAD_ADDRESS", "An address must start with https:// or http://.");
  }
  if (url.username || url.password) {
    throw new OutboundError("BAD_ADDRESS", "An address cannot hold a user name or password.");
  }
  return url;
}

function explained(error: unknown, url: URL): OutboundError {
  const cause = error instanceof Error ? error.cause : undefined;
  if (cause instanceof OutboundError) return cause;
  // Without a cause, fetch has refused its arguments. Its message would quote a header's value.
  if (!(cause instanceof Error)) {
    return new OutboundError("BAD_ADDRESS", `The request to ${url.host} is not valid HTTP.`);
  }
  if (cause.message === "bad port") {
    return new OutboundError("BAD_ADDRESS", `Port ${url.port} is not one for the web.`);
  }
  return new OutboundError("BROKEN", `${url.host} gave no answer: ${cause.message}.`, cause);
}

function redirected(init: RequestInit, status: number, from: URL, to: URL): RequestInit {
  const method = init.method?.toUpperCase() ?? "GET";
  const becomesGet = status === 303 ? method !== "HEAD" : status <= 302 && method === "POST";
  const next = becomesGet ? { ...init, method: "GET", body: null } : init;
  const staysAtOrigin = to.origin === from.origin;
  if (next.body && !staysAtOrigin) {
    throw new OutboundError("REDIRECT", `The request's content is not passed on to ${to.origin}.`);
  }
  const headers = [...new Headers(init.headers)]
    .filter(([name]) => staysAtOrigin || HARMLESS_HEADERS.has(name))
    .filter(([name]) => !becomesGet || !name.startsWith("content-"));
  return { ...next, headers };
}

/** A `fetch` that connects only to the addresses that the rule allows. */
export function createFetch(isAllowed: AddressRule): Fetch {
  let dispatcher: Promise<unknown> | undefined;

  async function send(url: URL, init: RequestInit, redirectsLeft: number): Promise<Response> {
    dispatcher ??= createDispatcher(isAllowed);
    const options = { ...init, redirect: "manual", dispatcher: await dispatcher } as RequestInit;
    const response = await fetch(url, options).catch((error: unknown) => {
      init.signal?.throwIfAborted();
      throw explained(error, url);
    });
    const location = REDIRECTS.has(response.status) && response.headers.get("location");
    if (!location || init.redirect === "manual") return response;

    await response.body?.cancel();
    if (init.redirect === "error" || redirectsLeft === 0) {
      throw new OutboundError("REDIRECT", `${url.host} redirects more often than is allowed.`);
    }
    try {
      const next = webAddress(location, url);
      return await send(next, redirected(init, response.status, url, next), redirectsLeft - 1);
    } catch (error) {
      if (!(error instanceof OutboundError) || redirectsLeft < MAX_REDIRECTS) throw error;
      const message = `${url.host} answered with a redirect. ${error.message}`;
      throw new OutboundError("REDIRECT", message, error);
    }
  }

  return async (url, init = {}) => send(webAddress(url), init, MAX_REDIRECTS);
}

/** For an address that a model or an ordinary member supplies. */
export const guardedFetch: Fetch = createFetch(isPublicAddress);

/** For an address that an admin has configured: any target, and the same care with redirects. */
export const trustedFetch: Fetch = createFetch(() => true);

/** The limit counts bytes after decompression, and nothing past it is downloaded. */
export async function readBytes(response: Response, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    // This is how fetch reports the network's faults. Anything else is the reason of an abort.
    if (!(error instanceof TypeError)) throw error;
    throw new OutboundError("BROKEN", "The answer broke off before its end.", error);
  }
  if (size > maxBytes) {
    const limit = maxBytes.toLocaleString("en");
    throw new OutboundError("TOO_LARGE", `The answer is larger than ${limit} bytes.`);
  }
  return Buffer.concat(chunks);
}

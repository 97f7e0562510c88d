// How a request says who sent it.
import type { IncomingMessage, ServerResponse } from "node:http";
import { isIP } from "node:net";
import type { Session } from "@cadre/core/access";
import { Refusal } from "@cadre/rules";
import { parseCookie, stringifySetCookie } from "cookie";

const COOKIE = "cadre_session";

export interface Shown {
  kind: "session" | "key";
  secret: string;
}

export function sessionOf({ headers }: IncomingMessage): Shown | undefined {
  const secret = parseCookie(headers.cookie ?? "")[COOKIE];
  return secret ? { kind: "session", secret } : undefined;
}

/** A browser adds the cookie to whatever any site sends, so it counts only from Cadre's own pages. */
export function credentialOf(
  request: IncomingMessage,
  publicUrl: string | undefined,
): Shown | undefined {
  const { authorization, origin, host } = request.headers;
  const key = /^Bearer +(\S+)/i.exec(authorization ?? "")?.[1];
  if (key) return { kind: "key", secret: key };
  if (origin === undefined) return undefined;
  if (origin === publicUrl || URL.parse(origin)?.host === host) return sessionOf(request);

  const advice = "If that is Cadre's own address, set CADRE_PUBLIC_URL to it.";
  throw new Refusal("FORBIDDEN", `This request comes from another site, ${origin}. ${advice}`);
}

/** With no session, it removes the cookie. */
export function setSessionCookie(response: ServerResponse, session: Session | undefined): void {
  const cookie = stringifySetCookie({
    name: COOKIE,
    value: session?.secret ?? "",
    expires: session?.expiresAt ?? new Date(0),
    path: "/",
    httpOnly: true,
    sameSite: "lax",
    secure: response.req.headers.origin?.startsWith("https:"),
  });
  response.setHeader("set-cookie", cookie);
}

/** With a public URL there is a proxy in front, which adds the address that it saw to the end. */
export function addressOf(
  request: IncomingMessage,
  publicUrl: string | undefined,
): string | undefined {
  const forwarded = String(request.headers["x-forwarded-for"]).split(",").at(-1)!.trim();
  return publicUrl && isIP(forwarded) ? forwarded : request.socket.remoteAddress;
}

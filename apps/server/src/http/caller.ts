// Who sent a request.
import type { IncomingMessage } from "node:http";
import { identify } from "@cadre/core/access";
import type { Caller, Platform } from "@cadre/core/platform";
import { addressOf, credentialOf, type Shown } from "./credentials.ts";

export interface Arrival {
  anonymous: Caller;
  shown: Shown | undefined;
}

export function arrivalOf(
  platform: Platform,
  request: IncomingMessage,
  publicUrl: string | undefined,
): Arrival {
  const shown = credentialOf(request, publicUrl);
  const isBrowser = shown?.kind !== "key" && request.headers.origin !== undefined;
  const address = addressOf(request, publicUrl);
  return { shown, anonymous: { platform, door: isBrowser ? "web" : "api", actor: null, address } };
}

/** With the rights that they have at this moment. */
export async function identified({ anonymous, shown }: Arrival): Promise<Caller> {
  if (!shown) return anonymous;
  const { platform } = anonymous;
  await platform.counters.read();
  return { ...anonymous, actor: await identify(platform, shown.kind, shown.secret) };
}

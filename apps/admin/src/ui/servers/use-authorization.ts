import { useEffect, useEffectEvent, useState } from "react";
import { useClient } from "urql";
import { badInput } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { notifyError } from "../problems.tsx";
import { BeginAuthorizationDocument } from "./generated/graphql.ts";
import { connectingTexts } from "./texts.ts";

// The sign-in window has no link to the page that opened it, so the two talk through this.
const channel = new BroadcastChannel("cadre:authorized");

export function announceAuthorized(serverId: string): void {
  channel.postMessage(serverId);
}

interface Authorization {
  /** Call it in a click, or the browser blocks the window. */
  begin: () => Promise<void>;
  waiting: boolean;
}

export function useAuthorization(serverId: string, onAuthorized: () => void): Authorization {
  const t = useTexts(connectingTexts);
  const client = useClient();
  const [waiting, setWaiting] = useState(false);

  const receive = useEffectEvent(({ data }: MessageEvent) => {
    if (data !== serverId) return;
    setWaiting(false);
    onAuthorized();
  });
  useEffect(() => {
    if (!waiting) return undefined;
    const listen = (event: MessageEvent): void => receive(event);
    channel.addEventListener("message", listen);
    return () => channel.removeEventListener("message", listen);
  }, [waiting]);

  async function begin(): Promise<void> {
    const popup = window.open("", "_blank", "popup,width=560,height=720");
    if (!popup) return notifyError(badInput("id", t.blocked));
    const { data, error } = await client.mutation(BeginAuthorizationDocument, { id: serverId });
    const address = data?.beginMcpAuthorization ?? "";
    // The blank window has Cadre's origin, where a javascript: address would run.
    if (!/^https?:\/\//.test(address)) {
      popup.close();
      return notifyError(error ?? badInput("id", t.notWebAddress));
    }
    if (popup.closed) return;
    setWaiting(true);
    // Otherwise the sign-in page could send this one elsewhere.
    popup.opener = null;
    popup.location.replace(address);
  }

  return { begin, waiting };
}

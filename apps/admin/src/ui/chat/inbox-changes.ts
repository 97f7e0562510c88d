// The inbox holds no connection. It asks now and then, and when a chat in any tab sees a change.
import { useEffect, useEffectEvent } from "react";

const CHANNEL = "cadre:inbox";
const POLL_MS = 30_000;

const announcer = new BroadcastChannel(CHANNEL);

export function announceInboxChange(): void {
  announcer.postMessage(null);
}

export function useInboxChanges(refresh: () => void): void {
  const refreshIfVisible = useEffectEvent(() => {
    if (!document.hidden) refresh();
  });
  useEffect(() => {
    const check = (): void => refreshIfVisible();
    // A channel does not hear itself.
    const listener = new BroadcastChannel(CHANNEL);
    const timer = setInterval(check, POLL_MS);
    listener.addEventListener("message", check);
    document.addEventListener("visibilitychange", check);
    return () => {
      listener.close();
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
}

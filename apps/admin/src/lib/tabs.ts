// All tabs share one cookie, so a tab that still shows the last person would act as the next.
import { useEffect } from "react";

const channel = new BroadcastChannel("cadre:viewer");

export function announceSignOut(): void {
  channel.postMessage(null);
}

/** Loads the app afresh when another tab signs out, or shows someone else. */
export function useSameViewerInAllTabs(viewerId: string | undefined): void {
  useEffect(() => {
    if (!viewerId) return undefined;
    const compare = ({ data }: MessageEvent): void => {
      if (data !== viewerId) location.reload();
    };
    channel.postMessage(viewerId);
    channel.addEventListener("message", compare);
    return () => channel.removeEventListener("message", compare);
  }, [viewerId]);
}

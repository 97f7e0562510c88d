import { useDocumentVisibility } from "@mantine/hooks";
import { useEffect, useEffectEvent, useState } from "react";
import { useClient } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { staySubscribed } from "../../lib/stay-subscribed.ts";
import { notify } from "../notify.tsx";
import { SavesDocument, type SavesSubscription } from "./generated/graphql.ts";
import { editorTexts } from "./texts.ts";

type Save = SavesSubscription["saves"];

/**
 * Calls `refresh` whenever the thing is saved or the right to edit it ends, and answers with the
 * latest save. Browsers allow six connections to a host, so a hidden tab holds none.
 */
export function useSaves(
  thing: { id: string; revision: number } | undefined,
  refresh: () => void,
): Save | undefined {
  const t = useTexts(editorTexts);
  const client = useClient();
  const viewer = useViewer();
  const visible = useDocumentVisibility() === "visible";
  const [latest, setLatest] = useState<Save>();
  const { id, revision = 0 } = thing ?? {};

  const catchUp = useEffectEvent(refresh);
  const open = useEffectEvent((resourceId: string) =>
    client.subscription(SavesDocument, { resourceId, after: revision }),
  );
  const receive = useEffectEvent(({ saves: save }: SavesSubscription) => {
    setLatest(save);
    // Also for one's own: a restore can raise the cached revision without bringing the content.
    refresh();
    if (save.author && save.author.id !== viewer.id) notify(t.savedBy(save.author.name));
  });

  useEffect(() => {
    if (!id || !visible) return undefined;
    return staySubscribed({
      open: () => open(id),
      onData: (data) => receive(data),
      onRefused: () => catchUp(),
    });
  }, [id, visible]);

  // A refresh joins one that is already on its way, whose answer may be from before the last save.
  const checkBehind = useEffectEvent((shown: number) => {
    if (id && latest && latest.revision > shown) refresh();
  });
  useEffect(() => checkBehind(revision), [revision]);

  return latest;
}

import type { Client, CombinedError } from "urql";
import { MessagesDocument } from "./generated/graphql.ts";
import { type Mode, modeOf } from "./modes.ts";
import type { Message } from "./turns.ts";
import type { Pin } from "./use-pins.ts";

interface Stored {
  messages?: Message[];
  pins?: Pin[];
  mode?: Mode;
  error?: CombinedError;
}

export async function loadConversation(client: Client, id: string): Promise<Stored> {
  const loadPage = (after: string | null) =>
    client.query(MessagesDocument, { id, after }, { requestPolicy: "network-only" });
  const messages: Message[] = [];
  let after: string | null = null;
  for (;;) {
    const { data, error } = await loadPage(after);
    if (!data?.conversation) return { error };
    const { nodes, pageInfo } = data.conversation.messages;
    messages.push(...nodes);
    if (!pageInfo.hasNextPage) {
      return { messages, pins: data.conversation.pins, mode: modeOf(data.conversation) };
    }
    after = pageInfo.endCursor;
  }
}

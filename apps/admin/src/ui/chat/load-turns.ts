import type { CombinedError } from "urql";
import { readUncached } from "../../lib/client.ts";
import { MessagesDocument } from "./generated/graphql.ts";
import { type Mode, modeOf } from "./modes.ts";
import { type Message, type Turn, turnsFromMessages } from "./turns.ts";
import type { Pin } from "./use-pins.ts";

/** Messages in one reading. A long conversation opens as quickly as one of a screen or two. */
const PAGE = { latest: 16, earlier: 40, seeking: 200 };

/** Where to read on. */
export interface Earlier {
  before: string | null;
  /** The end of a turn whose beginning has not been read. */
  rest: Message[];
}

export interface Stretch {
  turns: Turn[];
  earlier?: Earlier;
  pins: Pin[];
  mode: Mode;
}

interface Wanted {
  from?: Earlier;
  /** Reads back as far as this turn. */
  runId?: string;
}

/** Reads whole turns, at least one, backwards from the end of the branch that is shown. */
export async function loadTurns(
  id: string,
  { from, runId }: Wanted = {},
): Promise<{ stretch?: Stretch; error?: CombinedError }> {
  let messages = from?.rest ?? [];
  let before = from?.before;
  for (let last = from ? PAGE.earlier : PAGE.latest; ; last = runId ? PAGE.seeking : PAGE.earlier) {
    const { data, error } = await readUncached(MessagesDocument, { id, last, before });
    if (!data?.conversation) return { error };
    const { conversation } = data;
    const { nodes, pageInfo } = conversation.messages;
    messages = [...nodes, ...messages];
    before = pageInfo.startCursor;

    const questions = messages.filter(({ role }) => role === "USER");
    const enough = questions.some(({ run }) => !runId || run.id === runId);
    if (!enough && pageInfo.hasPreviousPage) continue;

    const start = messages.indexOf(questions[0]!);
    const stretch = {
      turns: turnsFromMessages(messages.slice(start)),
      earlier: pageInfo.hasPreviousPage ? { before, rest: messages.slice(0, start) } : undefined,
      pins: conversation.pins,
      mode: modeOf(conversation),
    };
    return { stretch };
  }
}

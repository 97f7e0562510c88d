// The managers' side: counts of all ratings, and the exchanges that people have sent.
import { type FilePart, type Part, textOf } from "@cadre/agent-loop";
import { may, notFound } from "@cadre/rules";
import { type FilterQuery, raw } from "@mikro-orm/core";
import { User } from "../access/index.ts";
import { ANY_AGENT } from "../agents/index.ts";
import {
  inspect,
  type Inspection,
  loadAttachment,
  type Message,
  MessageRow,
  Run,
} from "../chat/index.ts";
import {
  type Call,
  findPage,
  Id,
  Input,
  isId,
  Maybe,
  OneOf,
  operation,
  type Page,
  PAGE_FIELDS,
} from "../platform/index.ts";
import { findSeen, requireLevel, requireSeen } from "../sharing/index.ts";
import { Feedback, RATINGS } from "./entities.ts";
import { asSent, type Exchange, exchangeOf, filesIn } from "./exchange.ts";

const QUESTION_LENGTH = 200;

export interface RatingCounts {
  up: number;
  down: number;
  sent: number;
}

export interface SentFeedback extends Omit<Feedback, "userId"> {
  senderName: string;
  question: string;
  exchange(): Promise<Exchange>;
}

/** A conversation in the trash takes what was sent of it along. */
function isSent(): FilterQuery<Feedback> {
  const isTrashed = raw(
    (alias) => `exists (select from runs join conversations on conversations.id = conversation_id
                        where runs.id = ${alias}.run_id and trashed_at is not null)`,
  );
  return { sentAt: { $ne: null }, [isTrashed]: false };
}

async function requireManaged(call: Call, agentId: string): Promise<void> {
  requireLevel(call, "MANAGE", await requireSeen(call, ANY_AGENT, agentId), "read its feedback");
}

async function requireSent(call: Call, id: string): Promise<Feedback> {
  const feedback = isId(id) && (await call.em.findOne(Feedback, { $and: [{ id }, isSent()] }));
  const [agent] = feedback ? await findSeen(call, ANY_AGENT, [feedback.agentId]) : [];
  if (!feedback || !agent || !may(call.actor, "MANAGE", agent)) throw notFound("feedback");
  return feedback;
}

/** So that the addresses of its files go through the feedback. */
function through(feedbackId: string, { role, parts }: Message): Message {
  const markedFile = (file: FilePart): FilePart & { feedbackId: string } => ({
    ...file,
    feedbackId,
  });
  const marked = (part: Part): Part => {
    if (part.type === "result") return { ...part, files: part.files?.map(markedFile) };
    return part.type === "file" ? markedFile(part) : part;
  };
  return { role, parts: parts.map(marked) };
}

async function view({ em }: Call, sent: readonly Feedback[]): Promise<SentFeedback[]> {
  const senders = await em.find(User, { id: sent.map(({ userId }) => userId) });
  const questions = await em.find(MessageRow, {
    runId: sent.map(({ runId }) => runId),
    position: 0,
  });
  return sent.map(({ userId, ...feedback }) => {
    const question = questions.find(({ runId }) => runId === feedback.runId);
    return {
      ...feedback,
      senderName: senders.find(({ id }) => id === userId)?.name ?? "",
      question: question ? textOf(question).slice(0, QUESTION_LENGTH).toWellFormed() : "",
      async exchange() {
        const { messages, subagents } = await exchangeOf(em, feedback.runId);
        const marked = (some: Message[]): Message[] => some.map((it) => through(feedback.id, it));
        return {
          messages: marked(messages),
          subagents: subagents.map((run) => ({ ...run, messages: marked(run.messages) })),
        };
      },
    };
  });
}

export const countRatings = operation({
  name: "feedback.count",
  input: Input({ agentId: Id }),
  permission: "agent:read",
  effect: "read",
  async run({ agentId }, call): Promise<RatingCounts> {
    await requireManaged(call, agentId);
    const count = (where: FilterQuery<Feedback>): Promise<number> =>
      call.em.count(Feedback, { $and: [{ agentId }, where] });
    return {
      up: await count({ rating: "UP" }),
      down: await count({ rating: "DOWN" }),
      sent: await count(isSent()),
    };
  },
});

export const listSentFeedback = operation({
  name: "feedback.list",
  input: Input({ agentId: Id, rating: Maybe(OneOf(RATINGS)), ...PAGE_FIELDS }),
  permission: "agent:read",
  effect: "read",
  async run({ agentId, rating, ...request }, call): Promise<Page<SentFeedback>> {
    await requireManaged(call, agentId);
    const where = { $and: [{ agentId, ...(rating && { rating }) }, isSent()] };
    const page = await findPage<Feedback>(call.em, Feedback, where, { byTime: "sentAt" }, request);
    return { ...page, nodes: await view(call, page.nodes) };
  },
});

export const getSentFeedback = operation({
  name: "feedback.get",
  input: Input({ id: Id }),
  permission: "agent:read",
  effect: "read",
  run: async ({ id }, call) => (await view(call, [await requireSent(call, id)]))[0]!,
});

export const inspectSentRun = operation({
  name: "feedback.inspect",
  input: Input({ feedbackId: Id, runId: Id }),
  permission: "agent:read",
  effect: "read",
  async run({ feedbackId, runId }, call): Promise<Inspection> {
    const feedback = await requireSent(call, feedbackId);
    const run = isId(runId) && (await call.em.findOne(Run, runId));
    if (!run || (run.rootRunId ?? run.id) !== feedback.runId) throw notFound("run");
    const inspection = await inspect(call, run);
    return {
      ...inspection,
      async round(number) {
        const input = await inspection.round(number);
        const messages = input.messages.map((message) => through(feedbackId, asSent(message)));
        return { ...input, messages };
      },
    };
  },
});

export const readSentAttachment = operation({
  name: "feedback.attachment",
  input: Input({ feedbackId: Id, hash: Id }),
  permission: "agent:read",
  effect: "read",
  async run({ feedbackId, hash }, call) {
    const { runId, userId } = await requireSent(call, feedbackId);
    const wasSent = filesIn(await exchangeOf(call.em, runId)).some((file) => file.hash === hash);
    const file = wasSent && (await loadAttachment(call.em, userId, hash));
    if (!file) throw notFound("attachment");
    return file;
  },
});

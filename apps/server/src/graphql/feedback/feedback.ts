import {
  countRatings,
  type Exchange as ExchangeView,
  type Feedback as FeedbackRow,
  getOwnFeedback,
  getSentFeedback,
  listSentFeedback,
  previewExchange,
  rateRun,
  type RatingCounts as Counts,
  RATINGS,
  sendFeedback,
  type SentFeedback as SentView,
  type SubagentExchange as SubagentView,
  withdrawFeedback,
} from "@cadre/core/feedback";
import { builder, calling, SIGNED_IN } from "../builder.ts";
import { ShownMessage } from "../chat/messages.ts";
import { CHATS, Run, RUN_ARGS } from "../chat/runs.ts";
import { connectionOf, ID_ARGS, PAGE_ARGS } from "../connections.ts";
import { batched } from "../context.ts";

const loadOwn = batched(getOwnFeedback, { cache: false });

const Rating = builder.enumType("Rating", { values: RATINGS });

const Feedback = builder.objectRef<FeedbackRow>("Feedback").implement({
  description: "The viewer's own rating of an answer.",
  authScopes: CHATS,
  fields: (t) => ({
    id: t.exposeID("id"),
    runId: t.exposeID("runId"),
    rating: t.expose("rating", { type: Rating }),
    comment: t.exposeString("comment"),
    sentAt: t.expose("sentAt", {
      type: "DateTime",
      nullable: true,
      description: "While it is null, the agent's managers see the rating only in a count.",
    }),
  }),
});

const SubagentExchange = builder.objectRef<SubagentView>("SubagentExchange").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    runId: t.exposeID("runId"),
    callId: t.exposeID("callId"),
    messages: t.expose("messages", { type: [ShownMessage] }),
  }),
});

const Exchange = builder.objectRef<ExchangeView>("Exchange").implement({
  description: "One message and all the work on it: every message that sending it shows.",
  authScopes: SIGNED_IN,
  fields: (t) => ({
    messages: t.expose("messages", { type: [ShownMessage] }),
    subagents: t.expose("subagents", { type: [SubagentExchange] }),
  }),
});

const SentFeedback = builder.objectRef<SentView>("SentFeedback").implement({
  description: "What a person has sent to an agent's managers.",
  authScopes: SIGNED_IN,
  fields: (t) => ({
    id: t.exposeID("id"),
    runId: t.exposeID("runId"),
    agentId: t.exposeID("agentId"),
    rating: t.expose("rating", { type: Rating }),
    comment: t.exposeString("comment"),
    sentAt: t.field({ type: "DateTime", resolve: ({ sentAt }) => sentAt! }),
    senderName: t.exposeString("senderName"),
    question: t.exposeString("question", { description: "The start of the person's message." }),
    exchange: t.field({
      type: Exchange,
      extensions: { cost: 4_000 },
      resolve: (sent) => sent.exchange(),
    }),
  }),
});

const RatingCounts = builder.objectRef<Counts>("RatingCounts").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    up: t.exposeInt("up"),
    down: t.exposeInt("down"),
    sent: t.exposeInt("sent", { description: "How many of them came with their exchange." }),
  }),
});

const RateRunInput = builder.inputType("RateRunInput", {
  fields: (t) => ({
    runId: t.id({ required: true }),
    rating: t.field({ type: Rating, description: "Null removes it, and withdraws what was sent." }),
    comment: t.string({ description: "Omitted keeps it." }),
  }),
});

const SentFeedbackConnection = connectionOf(SentFeedback);
const AGENT_ARGS = builder.args((t) => ({ agentId: t.id({ required: true }) }));

builder.objectField(Run, "feedback", (t) =>
  t.field({
    type: Feedback,
    nullable: true,
    resolve: async ({ id }, _args, context) => (await loadOwn(context, id))?.feedback,
  }),
);

builder.queryFields((t) => ({
  exchange: t.field({
    type: Exchange,
    description: "What sendFeedback would show of the caller's own run.",
    args: RUN_ARGS,
    extensions: { cost: 4_000 },
    ...calling(previewExchange),
  }),
  ratingCounts: t.field({
    type: RatingCounts,
    description: "For the agent's managers.",
    args: AGENT_ARGS,
    ...calling(countRatings),
  }),
  agentFeedback: t.field({
    type: SentFeedbackConnection,
    description: "For the agent's managers, latest first.",
    args: { ...AGENT_ARGS, ...PAGE_ARGS, rating: t.arg({ type: Rating }) },
    ...calling(listSentFeedback),
  }),
  sentFeedback: t.field({ type: SentFeedback, args: ID_ARGS, ...calling(getSentFeedback) }),
}));

builder.mutationFields((t) => ({
  rateRun: t.field({
    type: Feedback,
    nullable: true,
    args: { input: t.arg({ type: RateRunInput, required: true }) },
    ...calling(rateRun),
  }),
  sendFeedback: t.field({
    type: Feedback,
    description:
      "Shows the agent's managers the caller's name, rating and comment, the run's exchange with " +
      "its attachments, and its inspector without the earlier messages.",
    args: RUN_ARGS,
    ...calling(sendFeedback),
  }),
  withdrawFeedback: t.field({
    type: Feedback,
    description: "The rating stays.",
    args: RUN_ARGS,
    ...calling(withdrawFeedback),
  }),
}));

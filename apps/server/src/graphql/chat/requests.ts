import {
  answerRequest,
  DECISIONS,
  getRequest,
  getRequests,
  type ToolRequest as Row,
} from "@cadre/core/chat";
import { REQUEST_KINDS, REQUEST_STATUSES } from "@cadre/core/tools";
import { notFound } from "@cadre/rules";
import { builder, calling } from "../builder.ts";
import { ID_ARGS } from "../connections.ts";
import { batched, type Context } from "../context.ts";
import { CHATS } from "./runs.ts";

const loadRequest = batched(getRequests, { cache: false });

const RequestKind = builder.enumType("RequestKind", { values: REQUEST_KINDS });

const RequestStatus = builder.enumType("RequestStatus", {
  description: "WITHDRAWN: its run ended before it was answered.",
  values: REQUEST_STATUSES,
});

const ToolRequest = builder.objectRef<Row>("ToolRequest").implement({
  description: "A tool call that waits for the person whom its run is for.",
  authScopes: CHATS,
  fields: (t) => ({
    id: t.exposeID("id"),
    kind: t.expose("kind", { type: RequestKind }),
    status: t.expose("status", { type: RequestStatus }),
    conversationId: t.exposeID("conversationId"),
    callId: t.id({ resolve: ({ call }) => call.id }),
    toolName: t.string({ resolve: ({ call }) => call.toolName }),
    summary: t.string({
      nullable: true,
      description: "What the call would do, in words.",
      resolve: ({ call }) => call.summary,
    }),
    arguments: t.field({ type: "JSON", nullable: true, resolve: ({ call }) => call.arguments }),
    answer: t.exposeString("answer", { nullable: true, description: "What the person wrote." }),
    expiresAt: t.expose("expiresAt", {
      type: "DateTime",
      description: "If it is still unanswered then, its run ends.",
    }),
  }),
});

export const requestField = {
  type: ToolRequest,
  async resolve({ requestId }: { requestId: string }, _args: object, context: Context) {
    const request = await loadRequest(context, requestId);
    if (!request) throw notFound("request");
    return request;
  },
};

const Decision = builder.enumType("Decision", { values: DECISIONS });

const AnswerRequestInput = builder.inputType("AnswerRequestInput", {
  fields: (t) => ({
    id: t.id({ required: true }),
    decision: t.field({ type: Decision, required: true }),
    text: t.string({ description: "The reason for a refusal, which the model reads." }),
  }),
});

builder.queryField("request", (t) =>
  t.field({ type: ToolRequest, args: ID_ARGS, ...calling(getRequest) }),
);

builder.mutationField("answerRequest", (t) =>
  t.field({
    type: ToolRequest,
    description: "The run goes on once all of its requests are answered.",
    args: { input: t.arg({ type: AnswerRequestInput, required: true }) },
    ...calling(answerRequest),
  }),
);

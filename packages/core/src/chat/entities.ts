import type { Message, Part, Usage } from "@cadre/agent-loop";
import type { ContextPatch } from "@cadre/rules";
import { defineEntity, type InferEntity, p } from "@mikro-orm/core";
import { User } from "../access/index.ts";
import { idColumn, timeOfCreation } from "../platform/index.ts";
import type { AskDetails, RequestKind, RequestStatus } from "../tools/index.ts";
import type { Piece } from "./prompts.ts";
import type { Round } from "./rounds.ts";

export const RUN_STATUSES = [
  "QUEUED",
  "RUNNING",
  "WAITING",
  "DONE",
  "FAILED",
  "CANCELLED",
] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

export const ONE_RUN_AT_A_TIME = "runs_going";
export const UNIQUE_KEY = "runs_idempotency_key";

export interface RunError {
  code: string;
  message: string;
}

export const Conversation = defineEntity({
  name: "Conversation",
  tableName: "conversations",
  properties: {
    id: idColumn,
    ownerId: () => p.manyToOne(User).mapToPk().fieldName("owner_id").deleteRule("cascade"),
    /** Of its latest run. The conversation outlives the agent. */
    agentId: p.uuid(),
    title: p.text(),
    /** Begun in the editor, to try unsaved changes. It is in no list, and is kept for a day. */
    test: p.boolean(),
    /** Messages form a tree; the conversation is the path to this one. */
    headId: p.uuid(),
    lastRunId: p.uuid(),
    updatedAt: timeOfCreation,
    trashedAt: p.datetime(3).nullable(),
    /** It may have turns that a search would not find yet. */
    unindexed: p.boolean().default(false),
  },
  indexes: [
    { properties: ["ownerId", "updatedAt", "id"] },
    { name: "conversations_unindexed", properties: ["ownerId"], where: { unindexed: true } },
  ],
});
export type Conversation = InferEntity<typeof Conversation>;

export const Run = defineEntity({
  name: "Run",
  tableName: "runs",
  properties: {
    id: idColumn,
    conversationId: () =>
      p
        .manyToOne(Conversation)
        .mapToPk()
        .fieldName("conversation_id")
        .index()
        .deleteRule("cascade"),
    /** These three are set on a subagent's run. The root is the run that the person started. */
    parentRunId: p.uuid().nullable(),
    parentCallId: p.text().nullable(),
    rootRunId: p.uuid().nullable(),
    /** Whose rights it runs with. */
    userId: p.uuid(),
    agentId: p.uuid(),
    status: p.text().$type<RunStatus>(),
    /** The server that drives it. A WAITING run has none. */
    serverId: p.integer().nullable(),
    /** Rises when the run is taken from its server, whose writes then match no row. */
    ownerEpoch: p.integer(),
    idempotencyKey: p.text().nullable(),
    draft: p.json<ContextPatch>().columnType("json").nullable(),
    /** These four are of its latest round. */
    model: p.text(),
    rehearsal: p.boolean(),
    fallback: p.boolean().default(false),
    promptHash: p.text(),
    usage: p.json<Usage>().columnType("json"),
    reachedRoundLimit: p.boolean().default(false),
    /** Those that came after its last message, and so left none. */
    lastRounds: p.json<Round[]>().columnType("json").nullable(),
    error: p.json<RunError>().columnType("json").nullable(),
    createdAt: timeOfCreation,
    finishedAt: p.datetime(3).nullable(),
  },
  indexes: [
    { name: "runs_descendants", properties: ["rootRunId"], where: { rootRunId: { $ne: null } } },
    {
      name: "runs_going_below",
      properties: ["parentRunId"],
      where: { finishedAt: null, parentRunId: { $ne: null } },
    },
  ],
  uniques: [
    {
      name: ONE_RUN_AT_A_TIME,
      properties: ["conversationId"],
      where: { finishedAt: null, parentRunId: null },
    },
    {
      name: UNIQUE_KEY,
      properties: ["userId", "idempotencyKey"],
      where: { idempotencyKey: { $ne: null } },
    },
  ],
});
export type Run = InferEntity<typeof Run>;

export const MessageRow = defineEntity({
  name: "MessageRow",
  tableName: "messages",
  properties: {
    id: idColumn,
    parentId: p.uuid().nullable(),
    runId: () => p.manyToOne(Run).mapToPk().fieldName("run_id").deleteRule("cascade"),
    /** Within its run. The message that started the run is 0. */
    position: p.integer(),
    /** How many model calls were cut off before the one that wrote it. */
    attempt: p.integer(),
    role: p.text().$type<Message["role"]>(),
    // Not jsonb, which refuses the NULs and half characters that models and tools can produce.
    parts: p.json<Part[]>().columnType("json"),
    model: p.text().nullable(),
    /** The requests to models since the message before. */
    rounds: p.json<Round[]>().columnType("json").nullable(),
    createdAt: timeOfCreation,
  },
  uniques: [{ properties: ["runId", "position"] }],
});

export interface StoredMessage extends Message {
  id: string;
  runId: string;
  attempt: number;
  createdAt: Date;
}

export interface RequestedCall extends AskDetails {
  id: string;
  /** The run that made it, which may be a subagent's. */
  runId: string;
  /** The ids of the agents from the one that the person chats with down to the caller. */
  lineage: readonly string[];
  toolId: string;
  toolName: string;
  arguments: unknown;
  canAlways: boolean;
}

/** A call that waits for the person. Its `runId` is that of the root. */
export const ToolRequest = defineEntity({
  name: "ToolRequest",
  tableName: "tool_requests",
  properties: {
    id: idColumn,
    runId: () => p.manyToOne(Run).mapToPk().fieldName("run_id").index().deleteRule("cascade"),
    userId: p.uuid(),
    conversationId: p.uuid(),
    kind: p.text().$type<RequestKind>(),
    status: p.text().$type<RequestStatus>(),
    call: p.json<RequestedCall>().columnType("json"),
    answer: p.text().nullable(),
    createdAt: timeOfCreation,
    expiresAt: p.datetime(3),
  },
  indexes: [
    {
      name: "tool_requests_pending",
      properties: ["userId", "createdAt"],
      where: { status: "PENDING" },
    },
  ],
});
export type ToolRequest = InferEntity<typeof ToolRequest>;

const usingConversation = () =>
  p
    .manyToOne(Conversation)
    .mapToPk()
    .fieldName("conversation_id")
    .primary()
    .updateRule("no action")
    .deleteRule("cascade");

export const Prompt = defineEntity({
  name: "Prompt",
  tableName: "prompts",
  properties: { hash: p.text().primary(), content: p.json<Piece["content"]>().columnType("json") },
});

const PromptUse = defineEntity({
  name: "PromptUse",
  tableName: "prompt_uses",
  properties: {
    conversationId: usingConversation,
    promptHash: () =>
      p
        .manyToOne(Prompt)
        .mapToPk()
        .fieldName("prompt_hash")
        .primary()
        .index()
        .updateRule("no action")
        .deleteRule("cascade"),
  },
});

export const Attachment = defineEntity({
  name: "Attachment",
  tableName: "attachments",
  properties: {
    id: idColumn,
    ownerId: () => p.manyToOne(User).mapToPk().fieldName("owner_id").deleteRule("cascade"),
    hash: p.text(),
    mediaType: p.text(),
    size: p.integer(),
    bytes: p.blob(),
    /** Set from its upload until it is sent. */
    heldUntil: p.datetime(3).nullable(),
  },
  uniques: [{ properties: ["ownerId", "hash"] }],
  indexes: [
    { name: "attachments_held", properties: ["heldUntil"], where: { heldUntil: { $ne: null } } },
  ],
});

const AttachmentUse = defineEntity({
  name: "AttachmentUse",
  tableName: "attachment_uses",
  properties: {
    conversationId: usingConversation,
    attachmentId: () =>
      p
        .manyToOne(Attachment)
        .mapToPk()
        .fieldName("attachment_id")
        .primary()
        .index()
        .updateRule("no action")
        .deleteRule("cascade"),
  },
});

const TurnWords = defineEntity({
  name: "TurnWords",
  tableName: "turn_words",
  properties: {
    runId: () =>
      p
        .manyToOne(Run)
        .mapToPk()
        .fieldName("run_id")
        .primary()
        .updateRule("no action")
        .deleteRule("cascade"),
    conversationId: p.uuid(),
    words: p.text().columnType("tsvector"),
  },
  indexes: [
    {
      name: "turn_words_search",
      expression: "create index turn_words_search on turn_words using gin (words)",
    },
  ],
});

export const CHAT_ENTITIES = [
  Conversation,
  Run,
  MessageRow,
  ToolRequest,
  Prompt,
  PromptUse,
  Attachment,
  AttachmentUse,
  TurnWords,
];

import { defineEntity, type InferEntity, p } from "@mikro-orm/core";
import { Conversation } from "../chat/index.ts";
import { timeOfCreation } from "../platform/index.ts";

/** A row is one revision of a document. */
export const AgentDocument = defineEntity({
  name: "AgentDocument",
  tableName: "agent_documents",
  properties: {
    id: p.uuid().primary(),
    revision: p.integer().primary(),
    conversationId: () =>
      p
        .manyToOne(Conversation)
        .mapToPk()
        .fieldName("conversation_id")
        .index()
        .deleteRule("cascade"),
    title: p.text(),
    content: p.text(),
    updatedAt: timeOfCreation,
  },
});
export type AgentDocument = InferEntity<typeof AgentDocument>;

export const AGENT_DOCUMENT_ENTITIES = [AgentDocument];

import { defineEntity, type InferEntity, p } from "@mikro-orm/core";
import { Run } from "../chat/index.ts";
import { idColumn } from "../platform/index.ts";

export const RATINGS = ["UP", "DOWN"] as const;
export type Rating = (typeof RATINGS)[number];

/** It holds no copy of the exchange, so withdrawing it or deleting the conversation leaves none. */
export const Feedback = defineEntity({
  name: "Feedback",
  tableName: "feedback",
  properties: {
    id: idColumn,
    runId: () => p.manyToOne(Run).mapToPk().fieldName("run_id").deleteRule("cascade"),
    userId: p.uuid(),
    agentId: p.uuid(),
    rating: p.text().$type<Rating>(),
    comment: p.text(),
    /** Null while the agent's managers may only count it. */
    sentAt: p.datetime(3).nullable(),
  },
  uniques: [{ properties: ["runId"] }],
  indexes: [{ properties: ["agentId", "sentAt"] }],
});
export type Feedback = InferEntity<typeof Feedback>;

export const FEEDBACK_ENTITIES = [Feedback];

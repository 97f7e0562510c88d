import type { RefusalCode } from "@cadre/rules";
import { defineEntity, type InferEntity, p } from "@mikro-orm/core";
import { type Door, idColumn, timeOfCreation } from "../platform/index.ts";

/** Names are copied in, so that an entry still reads well after its subject is gone. */
export const AuditEntry = defineEntity({
  name: "AuditEntry",
  tableName: "audit_entries",
  properties: {
    id: idColumn,
    createdAt: timeOfCreation,
    actorId: p.uuid().nullable(),
    actorName: p.text().nullable(),
    door: p.text().$type<Door>(),
    operation: p.text(),
    subjectId: p.uuid().nullable(),
    subjectName: p.text().nullable(),
    searchText: p
      .text()
      .generated(`(lower(coalesce(actor_name, '') || ' ' || coalesce(subject_name, ''))) stored`)
      .nullable()
      .lazy(),
    confidential: p.boolean(),
    fields: p.json<string[]>(),
    detail: p.text().nullable(),
    /** Null for a change that was made. */
    refusal: p.text().$type<RefusalCode>().nullable(),
  },
  indexes: [
    { properties: ["createdAt", "id"] },
    { properties: ["actorId", "createdAt"] },
    { properties: ["subjectId", "createdAt"] },
  ],
  triggers: [
    {
      name: "audit_entries_append_only",
      timing: "before",
      events: ["update", "delete"],
      forEach: "statement",
      body: "raise exception 'The audit log is append-only.'",
    },
  ],
});
export type AuditEntry = InferEntity<typeof AuditEntry>;

export const AUDIT_ENTITIES = [AuditEntry];

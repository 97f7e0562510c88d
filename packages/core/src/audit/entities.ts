import { defineEntity, p } from "@mikro-orm/core";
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
    fields: p.json<string[]>(),
  },
});

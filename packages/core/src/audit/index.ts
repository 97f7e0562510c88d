import type { AuditWriter } from "../platform/index.ts";
import { AuditEntry } from "./entities.ts";

export const AUDIT_ENTITIES = [AuditEntry];

export const writeAuditEntry: AuditWriter = (em, { actor, door, operation, subject }) => {
  em.create(AuditEntry, {
    actorId: actor?.id,
    actorName: actor?.name,
    door,
    operation,
    subjectId: subject?.id,
    subjectName: subject?.name,
    fields: subject?.fields ?? [],
  });
};

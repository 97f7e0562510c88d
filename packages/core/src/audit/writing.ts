import type { AuditWriter } from "../platform/index.ts";
import { AuditEntry } from "./entities.ts";

const MAX_FIELD_LENGTH = 200;

/** Of a refusal it keeps the code and the field. The message could quote what was sent. */
export const writeAuditEntry: AuditWriter = (em, { actor, door, operation, subject, refusal }) => {
  const refusedField = refusal?.details.field?.slice(0, MAX_FIELD_LENGTH).toWellFormed();
  em.create(AuditEntry, {
    actorId: actor?.id,
    actorName: actor?.name,
    door,
    operation,
    subjectId: subject?.id,
    subjectName: subject?.name,
    confidential: subject?.confidential ?? false,
    fields: refusedField ? [refusedField] : (subject?.fields ?? []),
    detail: subject?.detail,
    refusal: refusal?.code,
  });
};

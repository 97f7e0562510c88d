export { AUDIT_ENTITIES, type AuditEntry } from "./entities.ts";
export * from "./reading.ts";
export * from "./writing.ts";

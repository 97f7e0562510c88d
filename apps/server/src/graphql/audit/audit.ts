import {
  type AuditEntry as Entry,
  type AuditExport as Export,
  exportAuditLog,
  listAuditEntries,
} from "@cadre/core/audit";
import { type Door as DoorName, DOORS } from "@cadre/core/platform";
import { builder, calling } from "../builder.ts";
import { connectionOf, PageInfo, SEARCH_ARGS, listing } from "../connections.ts";

const AUDITS = { needs: "audit:read" } as const;
const BLANKED = "Of a skill or agent, it is null unless the viewer has shareable:oversee.";

const Door = builder.enumType("Door", {
  description:
    "WEB: a browser. API: a key or a script. CLI: a command on the server's machine. " +
    "AGENT: a tool call in one of the person's runs.",
  values: Object.fromEntries(
    DOORS.map((door): [string, { value: DoorName }] => [door.toUpperCase(), { value: door }]),
  ),
});

const AuditEntry = builder.objectRef<Entry>("AuditEntry").implement({
  description: "A change that was made or refused. Names are as they were then.",
  authScopes: AUDITS,
  fields: (t) => ({
    id: t.exposeID("id"),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
    actorId: t.exposeID("actorId", { nullable: true, description: "Null for a wrong password." }),
    actorName: t.exposeString("actorName", { nullable: true }),
    door: t.expose("door", { type: Door }),
    operation: t.exposeString("operation", { description: "Such as agent.update." }),
    subjectId: t.exposeID("subjectId", { nullable: true, description: BLANKED }),
    subjectName: t.exposeString("subjectName", { nullable: true, description: BLANKED }),
    fields: t.exposeStringList("fields", { description: "Those changed, or the one refused." }),
    detail: t.exposeString("detail", { nullable: true, description: BLANKED }),
    refusal: t.exposeString("refusal", {
      nullable: true,
      description: "The error's code; null for a change that was made.",
    }),
  }),
});

const AuditEntryConnection = connectionOf(AuditEntry);

const AuditExport = builder.objectRef<Export>("AuditExport").implement({
  authScopes: AUDITS,
  fields: (t) => ({
    csv: t.exposeString("csv", { description: "The parts, joined, are one UTF-8 file." }),
    pageInfo: t.expose("pageInfo", { type: PageInfo }),
  }),
});

const AuditFilter = builder.inputType("AuditFilter", {
  fields: (t) => ({
    actorId: t.id(),
    subjectId: t.id(),
    door: t.field({ type: Door }),
    operation: t.string({ description: "A whole name, or what precedes its dot, such as agent." }),
    refused: t.boolean(),
    from: t.field({ type: "DateTime" }),
    until: t.field({ type: "DateTime", description: "Not included." }),
  }),
});

builder.queryFields((t) => ({
  auditEntries: t.field({
    type: AuditEntryConnection,
    description: "Latest first. The search is of people's and subjects' names.",
    args: { ...SEARCH_ARGS, filter: t.arg({ type: AuditFilter }) },
    ...listing(listAuditEntries),
  }),
  exportAuditLog: t.field({
    type: AuditExport,
    description: "The same entries as CSV, in parts. No cell can be taken for a formula.",
    args: { search: t.arg.string(), filter: t.arg({ type: AuditFilter }), after: t.arg.string() },
    extensions: { cost: 40_000 },
    ...calling(exportAuditLog),
  }),
}));

import { badInput } from "@cadre/rules";
import { type FilterQuery, raw } from "@mikro-orm/core";
import { stringify } from "csv-stringify/sync";
import { type Static, Type } from "typebox";
import {
  type Call,
  containing,
  DOORS,
  findPage,
  Id,
  Input,
  isId,
  Line,
  OneOf,
  operation,
  OrNull,
  type Page,
  PAGE_FIELDS,
  type PageRequest,
  SEARCH_FIELDS,
} from "../platform/index.ts";
import { AuditEntry } from "./entities.ts";

const EXPORT_PART_SIZE = 2_000;

const Filter = Type.Optional(
  OrNull(
    Input({
      actorId: Type.Optional(OrNull(Id)),
      subjectId: Type.Optional(OrNull(Id)),
      door: Type.Optional(OrNull(OneOf(DOORS))),
      operation: Type.Optional(OrNull(Line(100))),
      refused: Type.Optional(OrNull(Type.Boolean())),
      from: Type.Optional(OrNull(Line(40))),
      until: Type.Optional(OrNull(Line(40))),
    }),
  ),
);

interface Search {
  search?: string | null;
  filter?: Static<typeof Filter>;
}

function moment(text: string, field: string): Date {
  const [, day] = /^([1-9]\d{3}-\d\d-\d\d)(T[\d:.]+(Z|[+-]\d\d:\d\d))?$/.exec(text) ?? [];
  // Date takes 30 February for a day in March.
  const dayExists = day && new Date(day).toJSON()?.startsWith(day);
  if (dayExists && !Number.isNaN(Date.parse(text))) return new Date(text);
  throw badInput(field, `${field} must be a date, or a time with its zone: 2027-01-31T09:00:00Z.`);
}

function conditionsOf({ search, filter }: Search, seesAll: boolean): FilterQuery<AuditEntry>[] {
  const { actorId, subjectId, door, operation: name, refused, from, until } = filter ?? {};
  // What is blanked out of the answer must not be found by a filter either.
  const open = seesAll ? {} : { confidential: false };
  const inNames = search && { [raw("strpos(search_text, lower(?))", [search.trim()])]: { $gt: 0 } };
  const notOnlyInBlanked = search &&
    !seesAll && { $or: [open, { actorName: { $ilike: containing(search) } }] };
  const conditions = [
    actorId && { actorId: isId(actorId) ? actorId : [] },
    subjectId && { subjectId: isId(subjectId) ? subjectId : [], ...open },
    door && { door },
    name && {
      $or: [{ operation: name }, { operation: { $like: `${containing(name).slice(1, -1)}.%` } }],
    },
    typeof refused === "boolean" && { refusal: refused ? { $ne: null } : null },
    from && { createdAt: { $gte: moment(from, "filter.from") } },
    until && { createdAt: { $lt: moment(until, "filter.until") } },
    inNames,
    notOnlyInBlanked,
  ];
  return conditions.filter(Boolean) as FilterQuery<AuditEntry>[];
}

async function findEntries(
  { em, actor }: Call,
  { search, filter, ...request }: Search & PageRequest,
): Promise<Page<AuditEntry>> {
  const seesAll = actor.permissions.has("shareable:oversee");
  const where = { $and: conditionsOf({ search, filter }, seesAll) };
  const order = { byTime: "createdAt" } as const;
  const page = await findPage<AuditEntry>(em, AuditEntry, where, order, request);
  const blanked = { subjectId: null, subjectName: null, detail: null };
  const nodes = page.nodes.map((entry) =>
    entry.confidential && !seesAll ? { ...entry, ...blanked } : entry,
  );
  return { ...page, nodes };
}

export const listAuditEntries = operation({
  name: "audit.list",
  input: Input({ ...SEARCH_FIELDS, filter: Filter }),
  permission: "audit:read",
  effect: "read",
  run: (input, call) => findEntries(call, input),
});

const COLUMNS = {
  time: ({ createdAt }) => createdAt.toISOString(),
  person: ({ actorName }) => actorName,
  person_id: ({ actorId }) => actorId,
  door: ({ door }) => door,
  operation: ({ operation: name }) => name,
  outcome: ({ refusal }) => refusal ?? "DONE",
  subject: ({ subjectName }) => subjectName,
  subject_id: ({ subjectId }) => subjectId,
  fields: ({ fields }) => fields.join(" "),
  detail: ({ detail }) => detail,
} satisfies Record<string, (entry: AuditEntry) => string | null | undefined>;

export interface AuditExport extends Pick<Page<AuditEntry>, "pageInfo"> {
  csv: string;
}

/** The parts, joined, are one file. */
export const exportAuditLog = operation({
  name: "audit.export",
  input: Input({ search: SEARCH_FIELDS.search, filter: Filter, after: PAGE_FIELDS.after }),
  permission: "audit:read",
  effect: "read",
  async run(input, call): Promise<AuditExport> {
    const { nodes, pageInfo } = await findEntries(call, { ...input, first: EXPORT_PART_SIZE });
    const rows = nodes.map((entry) => Object.values(COLUMNS).map((cell) => cell(entry) ?? ""));
    const isFirst = !input.after;
    const csv = stringify(isFirst ? [Object.keys(COLUMNS), ...rows] : rows, {
      // Without the mark, Excel reads UTF-8 as the local code page.
      bom: isFirst,
      quoted: true,
      record_delimiter: "windows",
      escape_formulas: true,
    });
    return { csv, pageInfo };
  },
});

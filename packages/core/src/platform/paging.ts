// Lists are paged by a cursor that holds the last row's sort key and id.
import { badInput } from "@cadre/rules";
import type { EntityName, FilterQuery, FindOptions } from "@mikro-orm/core";
import type { EntityManager } from "@mikro-orm/postgresql";
import { Type } from "typebox";
import { isId } from "./ids.ts";
import { OrNull } from "./schemas.ts";

export const DEFAULT_PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 200;

export const PAGE_FIELDS = {
  first: Type.Optional(OrNull(Type.Integer({ minimum: 0, maximum: MAX_PAGE_SIZE, isLimit: true }))),
  after: Type.Optional(OrNull(Type.String({ maxLength: 10_000 }))),
};

export const SEARCH_FIELDS = {
  ...PAGE_FIELDS,
  willCount: Type.Optional(Type.Boolean()),
  search: Type.Optional(OrNull(Type.String({ maxLength: 200 }))),
};

export interface PageRequest {
  first?: number | null;
  after?: string | null;
  /** The caller will ask for the total, so it is counted while the page is read. */
  willCount?: boolean;
}

export interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  /** Counted only when asked for. */
  totalCount(): Promise<number>;
}

/** Text keys go from A to Z, and times from the latest back. */
export type Order<Row> = { byText: keyof Row & string } | { byTime: keyof Row & string };

export async function findPage<Row extends { id: string }>(
  em: EntityManager,
  entity: EntityName<Row>,
  where: FilterQuery<NoInfer<Row>>,
  order: Order<NoInfer<Row>>,
  { first, after, willCount }: PageRequest,
  exclude: readonly (keyof NoInfer<Row>)[] = [],
): Promise<Page<Row>> {
  const [key, direction, past] =
    "byText" in order ? [order.byText, "asc", "$gt"] : [order.byTime, "desc", "$lt"];
  const conditions: unknown[] = [where];
  if (after) {
    const [value, id] = readCursor(after, "byTime" in order);
    // The first condition is implied by the second, but only it can use an index.
    conditions.push({ [key]: { [`${past}e`]: value } });
    conditions.push({ $or: [{ [key]: { [past]: value } }, { id: { [past]: id } }] });
  }
  const count = (): Promise<number> => em.count(entity, where);
  const counting = willCount ? count() : undefined;
  // Whoever asks for the total gets its failure; if the page fails first, nobody does.
  counting?.catch(() => {});

  const size = first ?? DEFAULT_PAGE_SIZE;
  const options = { orderBy: { [key]: direction, id: direction }, limit: size + 1, exclude };
  const rows: Row[] = await em.find(
    entity,
    { $and: conditions } as FilterQuery<Row>,
    options as unknown as FindOptions<Row>,
  );

  const nodes = rows.slice(0, size);
  const last = nodes.at(-1);
  return {
    nodes,
    pageInfo: {
      hasNextPage: rows.length > size,
      endCursor: last ? writeCursor(last[key as keyof Row], last.id) : null,
    },
    totalCount: () => counting ?? count(),
  };
}

function writeCursor(key: unknown, id: string): string {
  const value = key instanceof Date ? key.getTime() : key;
  return Buffer.from(`${id} ${String(value)}`).toString("base64url");
}

function readCursor(cursor: string, isTime: boolean): [string | Date, string] {
  const format = isTime ? /^(\S+) (\d{1,13})$/ : /^(\S+) (\P{Cc}*)$/u;
  const [, id = "", value = ""] = format.exec(Buffer.from(cursor, "base64url").toString()) ?? [];
  if (!isId(id)) throw badCursor();
  return [isTime ? new Date(Number(value)) : value, id];
}

export function badCursor(): Error {
  return badInput("after", "after is not a cursor that this field gave out.");
}

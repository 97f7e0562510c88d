import type { AccessLevel, ShareableKind, Visibility } from "@cadre/rules";
import { defineEntity, type InferEntity, p } from "@mikro-orm/core";
import { User } from "../access/index.ts";
import { idColumn, type Json, timeOfCreation } from "../platform/index.ts";

export const UNIQUE_NAME = "shareables_name";

const SEARCHED_TEXT =
  "description || ' ' || coalesce(display_name, '') || ' ' || coalesce(category, '')";

/** One table holds every kind; each kind's entity extends this one with its own columns. */
export const Shareable = defineEntity({
  name: "Shareable",
  tableName: "shareables",
  abstract: true,
  discriminator: "kind",
  properties: {
    id: idColumn,
    kind: p.text().$type<ShareableKind>(),
    /** Null for what is built in. */
    ownerId: () =>
      p.manyToOne(User).mapToPk().fieldName("owner_id").nullable().deleteRule("restrict"),
    name: p.text(),
    /** The name as it is compared and sorted. */
    nameKey: p.text(),
    description: p.text(),
    /** Searching this is several times quicker than ILIKE on its sources. */
    searchText: p
      .text()
      .generated(`(name_key || ' ' || lower(normalize(${SEARCHED_TEXT}, NFKC))) stored`)
      .nullable()
      .lazy(),
    visibility: p.text().$type<Visibility>(),
    enabled: p.boolean(),
    revision: p.integer(),
    updatedAt: timeOfCreation,
    trashedAt: p.datetime(3).nullable(),
  },
  indexes: [
    { properties: ["kind", "nameKey", "id"], include: ["ownerId", "visibility", "trashedAt"] },
  ],
  uniques: [
    { name: UNIQUE_NAME, properties: ["ownerId", "kind", "nameKey"], where: { trashedAt: null } },
  ],
});
export type Shareable = InferEntity<typeof Shareable>;

const shareableId = () =>
  p.manyToOne(Shareable).mapToPk().fieldName("shareable_id").primary().deleteRule("cascade");

export const Grant = defineEntity({
  name: "Grant",
  tableName: "grants",
  properties: {
    shareableId,
    /** A person or a group. */
    principalId: p.uuid().primary().index(),
    level: p.text().$type<AccessLevel>(),
    fields: p.json<string[]>().nullable(),
    byPublisher: p.boolean(),
  },
});
export type Grant = InferEntity<typeof Grant>;

export const Revision = defineEntity({
  name: "Revision",
  tableName: "revisions",
  properties: {
    shareableId,
    number: p.integer().primary(),
    /** Every field that a save can change, as it was after this one. */
    content: p.json<Json>().columnType("json"),
    authorId: p.uuid().nullable(),
    createdAt: timeOfCreation,
  },
});

export type Revision = InferEntity<typeof Revision>;

/** Kept for as long as their holder, since old revisions name them. */
export const ShareableFile = defineEntity({
  name: "ShareableFile",
  tableName: "shareable_files",
  properties: { shareableId, hash: p.text().primary(), bytes: p.blob() },
});

export const SHARING_ENTITIES = [Shareable, Grant, Revision, ShareableFile];

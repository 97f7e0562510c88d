import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, type Operation, type Page } from "@cadre/core/platform";
import type { ObjectRef } from "@pothos/core";
import { Kind } from "graphql";
import { builder, type Calling, calling, SIGNED_IN } from "./builder.ts";

type Types = typeof builder.$inferSchemaTypes;

type PageEnds = Page<unknown>["pageInfo"] & {
  hasPreviousPage?: boolean;
  startCursor?: string | null;
};

export const PageInfo = builder.objectRef<PageEnds>("PageInfo").implement({
  description: "Where a page ends.",
  authScopes: SIGNED_IN,
  fields: (t) => ({
    hasNextPage: t.exposeBoolean("hasNextPage"),
    endCursor: t.exposeString("endCursor", {
      nullable: true,
      description: "Pass it as `after` to get the next page.",
    }),
    hasPreviousPage: t.boolean({
      description: "Always false in a list that takes no `before`.",
      resolve: ({ hasPreviousPage }) => hasPreviousPage ?? false,
    }),
    startCursor: t.exposeString("startCursor", {
      nullable: true,
      description: "Pass it as `before`. Null in a list that takes none.",
    }),
  }),
});

export function connectionOf<Node>(node: ObjectRef<Types, Node>): ObjectRef<Types, Page<Node>> {
  const connection = builder.objectRef<Page<Node>>(`${node.name}Connection`);
  connection.implement({
    description: "One page of a list.",
    authScopes: SIGNED_IN,
    fields: (t) => ({
      nodes: t.field({ type: [node], resolve: (page) => page.nodes as never }),
      pageInfo: t.expose("pageInfo", { type: PageInfo }),
      totalCount: t.int({ description: "On all pages.", resolve: (page) => page.totalCount() }),
    }),
  });
  return connection;
}

/** `calling`, for a searchable list. It tells the operation early that the total is wanted. */
export function listing<Node>(
  operation: Operation<Operation["input"], Page<Node>>,
): Calling<Page<Node>> {
  const call = calling(operation);
  return {
    ...call,
    resolve(parent, args, context, info) {
      const willCount = info.fieldNodes[0]!.selectionSet!.selections.some(
        (node) => node.kind === Kind.FIELD && node.name.value === "totalCount",
      );
      return call.resolve(parent, { ...args, willCount }, context, info);
    },
  };
}

export const PAGE_ARGS = builder.args((t) => ({
  first: t.int({ description: `${DEFAULT_PAGE_SIZE} unless given; at most ${MAX_PAGE_SIZE}.` }),
  after: t.string(),
}));

export const SEARCH_ARGS = { ...PAGE_ARGS, ...builder.args((t) => ({ search: t.string() })) };

export const LIST_ARGS = {
  ...SEARCH_ARGS,
  ...builder.args((t) => ({
    trashed: t.boolean({ description: "True lists the trash instead." }),
  })),
};

export const ID_ARGS = builder.args((t) => ({ id: t.id({ required: true }) }));

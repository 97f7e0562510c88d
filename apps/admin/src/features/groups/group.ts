import type { GroupQuery } from "./generated/graphql.ts";

/** Its grantCount is known only to those who manage groups. */
export type Group = NonNullable<GroupQuery["group"]>;

import { describeApi, type LeftOutTool as LeftOut } from "@cadre/core/servers";
import { builder, calling, SIGNED_IN } from "../builder.ts";

export type Api = Awaited<ReturnType<typeof describeApi.run>>;

interface Scheme extends Partial<
  Record<"header" | "prefix" | "authorizationUrl" | "tokenUrl" | "reason", string>
> {
  name: string;
  kind: string;
  scopes?: string[];
}

/** Few fit in one request, since each reads a large text or waits for another server. */
export const SLOW = { cost: 4_000 };

export const LeftOutTool = builder.objectRef<LeftOut>("LeftOutTool").implement({
  description: "A tool or an operation that Cadre cannot offer.",
  authScopes: SIGNED_IN,
  fields: (t) => ({ name: t.exposeString("name"), reason: t.exposeString("reason") }),
});

const ApiOperation = builder.objectRef<Api["operations"][number]>("ApiOperation").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    key: t.exposeString("key", { description: "Such as GET /pets/{id}. It is chosen by this." }),
    name: t.exposeString("name"),
    summary: t.exposeString("summary"),
    method: t.exposeString("method"),
    path: t.exposeString("path"),
    tags: t.exposeStringList("tags"),
    deprecated: t.exposeBoolean("deprecated"),
  }),
});

const ApiSecurityScheme = builder.objectRef<Scheme>("ApiSecurityScheme").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    name: t.exposeString("name"),
    kind: t.exposeString("kind", { description: "HEADER, OAUTH or UNSUPPORTED." }),
    header: t.exposeString("header", { nullable: true }),
    prefix: t.exposeString("prefix", { nullable: true, description: 'Such as "Bearer ".' }),
    authorizationUrl: t.exposeString("authorizationUrl", { nullable: true }),
    tokenUrl: t.exposeString("tokenUrl", { nullable: true }),
    scopes: t.exposeStringList("scopes", { nullable: true }),
    reason: t.exposeString("reason", { nullable: true }),
  }),
});

export const ApiDescription = builder.objectRef<Api>("ApiDescription").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    title: t.exposeString("title"),
    description: t.exposeString("description"),
    servers: t.exposeStringList("servers"),
    securitySchemes: t.expose("securitySchemes", { type: [ApiSecurityScheme] }),
    operations: t.expose("operations", { type: [ApiOperation] }),
    leftOut: t.field({
      type: [LeftOutTool],
      resolve: ({ leftOut }) => leftOut.map(({ key, reason }) => ({ name: key, reason })),
    }),
  }),
});

builder.queryField("apiDescription", (t) =>
  t.field({
    type: ApiDescription,
    description: "Reads an OpenAPI description, in JSON or YAML, and stores nothing.",
    args: { url: t.arg.string(), text: t.arg.string() },
    extensions: SLOW,
    ...calling(describeApi),
  }),
);

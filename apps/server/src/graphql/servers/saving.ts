import { createServer, updateServer } from "@cadre/core/servers";
import type { InputFieldBuilder } from "@pothos/core";
import { builder, calling } from "../builder.ts";
import { Visibility } from "../sharing/shareable.ts";
import { SLOW } from "./apis.ts";
import { McpAuth, McpServer, McpTransport } from "./servers.ts";

export const SecretInput = builder.inputType("SecretInput", {
  fields: (t) => ({
    name: t.string({ required: true }),
    value: t.string({ description: "Omitted keeps the one that is stored." }),
  }),
});

function optionalFields(t: InputFieldBuilder<typeof builder.$inferSchemaTypes, "InputObject">) {
  return {
    description: t.string(),
    url: t.string({ description: "For OPENAPI, the address that its paths start from." }),
    command: t.string(),
    args: t.stringList(),
    variables: t.field({
      type: [SecretInput],
      description:
        "A command's environment. They fill ${NAME} in args and in url's path and query.",
    }),
    auth: t.field({ type: McpAuth, description: "Giving headers means HEADERS." }),
    perPerson: t.boolean(),
    headers: t.field({
      type: [SecretInput],
      description: "With perPerson, the values are the caller's own.",
    }),
    clientId: t.string({ description: "Without one, Cadre registers itself." }),
    clientSecret: t.string(),
    scope: t.string(),
    authorizationUrl: t.string({ description: "An MCP server's is discovered unless given." }),
    tokenUrl: t.string(),
    trusted: t.boolean(),
    descriptionUrl: t.string({ description: "Where an OpenAPI description is fetched from." }),
    descriptionText: t.string({ description: "An OpenAPI description, in JSON or YAML." }),
    operations: t.stringList({ description: "The keys of the operations that become tools." }),
  };
}

const CreateMcpServerInput = builder.inputType("CreateMcpServerInput", {
  fields: (t) => ({
    name: t.string({ required: true }),
    transport: t.field({
      type: McpTransport,
      description: "Omitted means HTTP, or STDIO with a command.",
    }),
    visibility: t.field({ type: Visibility, description: "Omitted means PRIVATE." }),
    ...optionalFields(t),
  }),
});

const UpdateMcpServerInput = builder.inputType("UpdateMcpServerInput", {
  description: "An omitted field keeps its value. A list is replaced whole.",
  fields: (t) => ({
    id: t.id({ required: true }),
    baseRevision: t.int({ description: "The revision that the editor started from." }),
    name: t.string(),
    ...optionalFields(t),
  }),
});

builder.mutationFields((t) => ({
  createMcpServer: t.field({
    type: McpServer,
    description: "Also fetches its tools. If that fails it is created all the same: read status.",
    args: { input: t.arg({ type: CreateMcpServerInput, required: true }) },
    extensions: SLOW,
    ...calling(createServer),
  }),
  updateMcpServer: t.field({
    type: McpServer,
    description: "A new origin erases every secret of the server, everybody's connections too.",
    args: { input: t.arg({ type: UpdateMcpServerInput, required: true }) },
    extensions: SLOW,
    ...calling(updateServer),
  }),
}));

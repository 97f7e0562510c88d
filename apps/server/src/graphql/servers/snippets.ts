import { importServer, previewSnippet, type SnippetView } from "@cadre/core/servers";
import { builder, calling, SIGNED_IN } from "../builder.ts";
import { SLOW } from "./apis.ts";
import { SecretInput } from "./saving.ts";
import { McpServer, McpTransport } from "./servers.ts";

type Entry = SnippetView["entries"][number];

const McpPlaceholder = builder
  .objectRef<Entry["placeholders"][number]>("McpPlaceholder")
  .implement({
    description:
      "A value to ask the person for. Cadre never takes one from its environment or disk.",
    authScopes: SIGNED_IN,
    fields: (t) => ({
      name: t.exposeString("name"),
      description: t.exposeString("description"),
      defaultValue: t.exposeString("defaultValue", { nullable: true }),
    }),
  });

const McpSnippetEntry = builder.objectRef<Entry>("McpSnippetEntry").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    name: t.exposeString("name"),
    transport: t.expose("transport", { type: McpTransport }),
    url: t.exposeString("url"),
    command: t.exposeString("command"),
    args: t.exposeStringList("args"),
    headerNames: t.exposeStringList("headerNames"),
    variableNames: t.exposeStringList("variableNames"),
    disabled: t.exposeBoolean("disabled"),
    placeholders: t.expose("placeholders", { type: [McpPlaceholder] }),
    problems: t.exposeStringList("problems", { description: "With any, it cannot be added." }),
  }),
});

const McpSnippet = builder.objectRef<SnippetView>("McpSnippet").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    entries: t.expose("entries", { type: [McpSnippetEntry] }),
    problems: t.exposeStringList("problems"),
  }),
});

const ImportMcpServerInput = builder.inputType("ImportMcpServerInput", {
  fields: (t) => ({
    snippet: t.string({ required: true }),
    entry: t.string({ required: true, description: "Its name in the snippet." }),
    name: t.string({ description: "Omitted means the same." }),
    values: t.field({ type: [SecretInput], description: "For its placeholders." }),
    perPerson: t.boolean(),
  }),
});

builder.queryField("mcpSnippet", (t) =>
  t.field({
    type: McpSnippet,
    description: "Reads pasted mcpServers settings. It runs, fetches and stores nothing.",
    args: { text: t.arg.string({ required: true }) },
    extensions: SLOW,
    ...calling(previewSnippet),
  }),
);

builder.mutationField("importMcpServer", (t) =>
  t.field({
    type: McpServer,
    args: { input: t.arg({ type: ImportMcpServerInput, required: true }) },
    extensions: SLOW,
    ...calling(importServer),
  }),
);

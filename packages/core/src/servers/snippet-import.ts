// Adding a server from a pasted entry. Secrets end up sealed, wherever in the entry they stood.
import { badInput } from "@cadre/rules";
import { Type } from "typebox";
import { Input, invoke, Maybe, operation, Text } from "../platform/index.ts";
import { setEnabled } from "../sharing/index.ts";
import { createServer } from "./servers.ts";
import { PlaceholderValues, type SecretInput, SERVER_FIELDS } from "./settings.ts";
import { PLACEHOLDER, readPlaceholder, readSnippet, type SnippetEntry } from "./snippet.ts";
import { replaceInArguments, replaceInQuery } from "./written-secrets.ts";

const SnippetText = Text(100_000);
/** A command inherits these, and an argument must not replace them. */
const INHERITED = ["HOME", "LOGNAME", "PATH", "SHELL", "TERM", "USER"];

type Filled = Pick<SnippetEntry, "url" | "command" | "args" | "headers" | "variables">;

/** In an address or an argument, a secret becomes a variable, and only its name stays there. */
function fillEntry(entry: SnippetEntry, valueOf: (name: string) => string): Filled {
  const valueFor = (inner: string): string => valueOf(readPlaceholder(inner).name);
  const fill = (text: string): string =>
    text.replace(PLACEHOLDER, (_, inner: string) => valueFor(inner));
  const fillAll = (values: Record<string, string>): [string, string][] =>
    Object.entries(values).map(([name, value]) => [name, fill(value)]);

  const variables = new Map(fillAll(entry.variables));
  const hide = (label: string, value: string): string => {
    let name = label.replace(/\W+/g, "_").replace(/^\d/, "_$&").toUpperCase().slice(0, 60);
    while (INHERITED.includes(name) || (variables.get(name) ?? value) !== value) {
      name += `_${variables.size + 1}`;
    }
    variables.set(name, value);
    return `\${${name}}`;
  };
  const hidePlaceholders = (text: string): string =>
    text.replace(PLACEHOLDER, (_, inner: string) =>
      hide(readPlaceholder(inner).name, valueFor(inner)),
    );
  const args = replaceInArguments(entry.args.map(hidePlaceholders), hide);

  // Where the server is must stay in plain sight, so placeholders before the path are filled in.
  const blanked = entry.url.replace(PLACEHOLDER, (written) => "x".repeat(written.length));
  const pathStart = /^(?:\w+:\/\/)?[^/?]*/.exec(blanked)![0].length;
  const url = replaceInQuery(
    fill(entry.url.slice(0, pathStart)) + hidePlaceholders(entry.url.slice(pathStart)),
    (label, value) => hide(label, decodeQueryValue(value)),
  );
  const headers = Object.fromEntries(fillAll(entry.headers));
  return {
    url,
    command: fill(entry.command),
    args,
    headers,
    variables: Object.fromEntries(variables),
  };
}

function decodeQueryValue(text: string): string {
  return new URLSearchParams(`value=${text}`).get("value")!;
}

export const previewSnippet = operation({
  name: "mcpServer.readSnippet",
  input: Input({ text: SnippetText }),
  permission: "mcpServer:create",
  effect: "read",
  run({ text }, { actor }) {
    const { entries, problems } = readSnippet(text);
    const shown = entries.map(({ headers, variables, ...entry }) => {
      const { url, command, args } = fillEntry(
        { ...entry, headers: {}, variables: {} },
        (name) => `\${${name}}`,
      );
      const isBarred = entry.transport === "STDIO" && !actor.permissions.has("mcpServer:command");
      const barred = isBarred ? ["Running a command needs the permission mcpServer:command."] : [];
      return {
        ...entry,
        url,
        command,
        args,
        headerNames: Object.keys(headers),
        variableNames: Object.keys(variables),
        problems: [...entry.problems, ...barred],
      };
    });
    return { entries: shown, problems };
  },
});

export type SnippetView = Awaited<ReturnType<typeof previewSnippet.run>>;

function asSecrets(values: Record<string, string>): SecretInput[] {
  return Object.entries(values).map(([name, value]) => ({ name, value }));
}

export const importServer = operation({
  name: "mcpServer.import",
  input: Input({
    snippet: SnippetText,
    entry: SnippetText,
    name: Maybe(SERVER_FIELDS.name),
    values: Maybe(PlaceholderValues),
    perPerson: Maybe(Type.Boolean()),
  }),
  permission: "mcpServer:create",
  effect: "write",
  async run({ snippet, entry: key, name, values, perPerson }, call) {
    const { entries, problems } = readSnippet(snippet);
    const entry = entries.find((candidate) => candidate.name === key);
    if (!entry) throw badInput("entry", problems[0] ?? "The snippet has no such entry.");
    if (entry.problems.length > 0) throw badInput("snippet", entry.problems.join(" "));

    const { headers, variables, ...address } = fillEntry(entry, (wanted) => {
      const named = (item: { name: string }): boolean => item.name === wanted;
      const value = values?.find(named)?.value ?? entry.placeholders.find(named)?.defaultValue;
      if (value === undefined) throw badInput("values", `Give a value for ${wanted}.`);
      return value;
    });
    const input = {
      ...address,
      name: name ?? entry.name.replaceAll("/", "-").slice(-64),
      transport: entry.transport,
      headers: asSecrets(headers),
      variables: asSecrets(variables),
      perPerson,
    };
    const server = await invoke(createServer, input, call);
    if (entry.disabled) await invoke(setEnabled, { resourceId: server.id, enabled: false }, call);
    // The operations above are the record.
    call.unchanged = true;
    return { ...server, enabled: !entry.disabled };
  },
});

// Reads the `mcpServers` settings of other programs. It runs nothing and looks nothing up.
import stripJsonComments from "strip-json-comments";
import type { Json } from "../platform/index.ts";
import { soundsSecret } from "./foreign-text.ts";

const MAX_ENTRIES = 100;
const MAX_PLACEHOLDERS = 200;
const URL_KEYS = ["url", "serverUrl", "httpUrl"];
const KNOWN_TYPES = /^(stdio|local|remote|http|sse|streamable[-_]?http)$/i;
const BRIDGE = /^mcp-remote(@.*)?$/;

export const PLACEHOLDER = /\$\{([^${}]{1,500})\}/g;

export interface Placeholder {
  name: string;
  description: string;
  defaultValue: string | undefined;
}

/** As it was written, with its placeholders. The values of headers and variables are secrets. */
export interface SnippetEntry {
  name: string;
  transport: "HTTP" | "STDIO";
  url: string;
  command: string;
  args: string[];
  headers: Record<string, string>;
  variables: Record<string, string>;
  disabled: boolean;
  placeholders: Placeholder[];
  problems: string[];
}

export interface Snippet {
  entries: SnippetEntry[];
  problems: string[];
}

function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isEntry(value: unknown): value is Json {
  return isObject(value) && ["command", ...URL_KEYS].some((key) => typeof value[key] === "string");
}

/** What stands between `${` and `}`: VAR, VAR:-default, env:VAR, input:id or file:path. */
export function readPlaceholder(written: string): Omit<Placeholder, "description"> {
  const [name, ...fallback] = written.replace(/^(env|input):(?!-)/, "").split(":-");
  return {
    name: name || written,
    defaultValue: fallback.length > 0 ? fallback.join(":-") : undefined,
  };
}

function parse(text: string): unknown {
  const plain = stripJsonComments(text.trim().replace(/^```\w*|```$/g, "")).trim();
  // People copy one key out of a larger file.
  const whole = plain.startsWith('"') ? `{${plain}}` : plain;
  return JSON.parse(stripJsonComments(whole, { trailingCommas: true }));
}

export function readSnippet(text: string): Snippet {
  const refused = (problem: string): Snippet => ({ entries: [], problems: [problem] });
  if (text.split("${").length > MAX_PLACEHOLDERS + 1) {
    return refused(`Paste at most ${MAX_PLACEHOLDERS} placeholders at once.`);
  }
  let root: unknown;
  try {
    root = parse(text);
  } catch (error) {
    // The parser's own message quotes the text, which may hold a secret.
    const [place = ""] = / \(line \d+ column \d+\)$/.exec((error as Error).message) ?? [];
    return refused(`This is not valid JSON${place}.`);
  }
  const settings = isObject(root) && isObject(root.mcp) ? root.mcp : root;
  const written = isObject(settings) ? entriesIn(settings) : [];
  if (written.length === 0) return refused('No server was found. Paste a block with "mcpServers".');
  if (written.length > MAX_ENTRIES) return refused(`Paste at most ${MAX_ENTRIES} servers at once.`);
  const { inputs } = settings as Json;
  const prompts = Array.isArray(inputs) ? inputs.filter(isObject) : [];
  return { entries: written.map(([name, entry]) => readEntry(name, entry, prompts)), problems: [] };
}

function entriesIn(settings: Json): [string, unknown][] {
  const listed = settings.mcpServers ?? settings.servers;
  if (isObject(listed)) return Object.entries(listed);
  if (isEntry(settings)) return [["server", settings]];
  return Object.entries(settings).filter(([, entry]) => isEntry(entry));
}

function readEntry(name: string, written: unknown, prompts: readonly Json[]): SnippetEntry {
  const source = isObject(written) ? written : {};
  const problems: string[] = [];
  const textAt = (key: string, value: unknown): string => {
    if (typeof value !== "object" || value === null) return String((value as string) ?? "");
    problems.push(`${key} must be text.`);
    return "";
  };
  const mapAt = (key: string): Record<string, string> => {
    const map = source[key] ?? {};
    if (!isObject(map)) problems.push(`${key} must be names with values.`);
    const pairs = isObject(map) ? Object.entries(map) : [];
    return Object.fromEntries(
      pairs.map(([part, value]) => [part, textAt(`${key}.${part}`, value)]),
    );
  };

  const url = textAt("url", URL_KEYS.map((key) => source[key]).find(Boolean));
  const command = textAt("command", source.command);
  const type = textAt("type", source.type);
  if (type && !KNOWN_TYPES.test(type)) problems.push(`The type ${type} is not supported.`);
  if (Boolean(url) === Boolean(command)) problems.push("It needs either a url or a command.");
  if (!Array.isArray(source.args ?? [])) problems.push("args must be a list.");
  const args = Array.isArray(source.args) ? source.args.map((arg) => textAt("args", arg)) : [];

  const local = { url: "", command, args, headers: {}, variables: mapAt("env") };
  const remote = url ? { url, headers: mapAt("headers") } : bridged(local);
  const parts = remote ? { ...remote, command: "", args: [], variables: {} } : local;
  return {
    ...parts,
    name,
    transport: remote ? "HTTP" : "STDIO",
    disabled: source.disabled === true || source.enabled === false,
    placeholders: placeholdersIn(parts, prompts),
    problems: [...new Set(problems)],
  };
}

type Parts = Pick<SnippetEntry, "url" | "command" | "args" | "headers" | "variables">;

/** `npx mcp-remote <url>` only stands in for a remote server, so no command is needed. */
function bridged({ command, args, variables }: Parts): Pick<Parts, "url" | "headers"> | undefined {
  const words = [command, ...args];
  const start = words.findIndex((word) => BRIDGE.test(word));
  const withEnvironment = (word: string): string =>
    word.replace(PLACEHOLDER, (written, name: string) => {
      // An address is stored in plain sight, so a key in it stays a placeholder.
      const isKeyInAddress = soundsSecret(name) && /^https?:\/\//.test(word);
      return Object.hasOwn(variables, name) && !isKeyInAddress ? variables[name]! : written;
    });
  const own = start < 0 ? [] : words.slice(start + 1).map(withEnvironment);
  const url = own.find((word) => /^(https?:\/\/|\$\{)/.test(word));
  if (!url) return undefined;
  const headers = own
    .filter((_word, index) => own[index - 1] === "--header")
    .map((header) => header.split(":"))
    .map(([name, ...value]) => [name!.trim(), value.join(":").trim()]);
  return { url, headers: Object.fromEntries(headers) };
}

function placeholdersIn(parts: Parts, prompts: readonly Json[]): Placeholder[] {
  const { url, command, args, headers, variables } = parts;
  const texts = [url, command, ...args, ...Object.values(headers), ...Object.values(variables)];
  const found = new Map<string, Placeholder>();
  for (const [, written] of texts.flatMap((text) => [...text.matchAll(PLACEHOLDER)])) {
    const { name, defaultValue } = readPlaceholder(written!);
    if (found.has(name)) continue;
    const { description } = prompts.find(({ id }) => id === name) ?? {};
    found.set(name, {
      name,
      defaultValue,
      description: typeof description === "string" ? description : "",
    });
  }
  return [...found.values()];
}

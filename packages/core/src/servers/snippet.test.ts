import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readSnippet } from "./snippet.ts";

const url = "https://example.com/mcp";
const read = (value) => readSnippet(typeof value === "string" ? value : JSON.stringify(value));

test.for([
  { mcpServers: { docs: { url, unknown: 1 } } },
  { mcpServers: { docs: { type: "http", url } } },
  { mcpServers: { docs: { type: "streamableHttp", url } } },
  { mcpServers: { docs: { type: "streamable-http", url } } },
  { mcpServers: { docs: { type: "sse", url } } },
  { mcpServers: { docs: { serverUrl: url } } },
  { mcpServers: { docs: { httpUrl: url } } },
  { servers: { docs: { url } } },
  { mcp: { servers: { docs: { url } } } },
  { docs: { url } },
  { docs: { command: "npx", args: ["-y", "mcp-remote@latest", url] } },
  `"docs": { "url": "${url}" }, // one key of a file`,
  `\`\`\`json\n{ /* mine */ "mcpServers": { "docs": { "url": "${url}", }, } }\n\`\`\``,
])("%j is a remote server", (snippet) => {
  expect(read(snippet).entries).toMatchObject([
    { name: "docs", transport: "HTTP", url, command: "", problems: [] },
  ]);
});

test("a command keeps its arguments and environment, and names each placeholder once", () => {
  const env = { A: "${A}", B: "${B:-b:-c}", C: "${env:A}", D: "${file:/key}", PORT: 80 };
  const local = { command: "npx", args: ["-y", "${input:key}"], env, disabled: true };
  const inputs = [{ id: "key", description: "Your key" }];

  expect(read({ inputs, servers: { local } }).entries).toMatchObject([
    {
      transport: "STDIO",
      args: local.args,
      variables: { ...env, PORT: "80" },
      disabled: true,
      placeholders: [
        { name: "key", description: "Your key" },
        { name: "A", defaultValue: undefined },
        { name: "B", defaultValue: "b:-c" },
        { name: "file:/key" },
      ],
    },
  ]);
});

test("a bridge's headers are filled from its own environment", () => {
  const args = ["mcp-remote", url, "--header", "Authorization:${AUTH}", "--header", "X-A: a:${B}"];

  expect(read({ command: "npx", args, env: { AUTH: "Bearer key" } }).entries).toMatchObject([
    { headers: { Authorization: "Bearer key", "X-A": "a:${B}" }, placeholders: [{ name: "B" }] },
  ]);
});

test("a key from a bridge's environment is not written into its address", () => {
  const args = ["mcp-remote", `${url}/\${AREA}/\${API_KEY}`];

  expect(
    read({ command: "npx", args, env: { AREA: "eu", API_KEY: "hush" } }).entries,
  ).toMatchObject([{ url: `${url}/eu/\${API_KEY}`, placeholders: [{ name: "API_KEY" }] }]);
});

test("a problem stays with its entry, and quotes no secret", () => {
  const mcpServers = {
    good: { url },
    socket: { type: "ws", url },
    empty: 1,
    list: { command: "a", args: "b" },
  };

  expect(read({ mcpServers }).entries.map(({ problems }) => problems)).toEqual([
    [],
    ["The type ws is not supported."],
    ["It needs either a url or a command."],
    ["args must be a list."],
  ]);
  expect(read(`{ "key": hush }`).problems).toEqual(["This is not valid JSON."]);
  expect(read({ url: "${A}".repeat(201) }).problems).toEqual([expect.stringContaining("at most")]);
  expect(read("[]").problems).toEqual([expect.stringContaining("No server was found")]);
});

test("whatever is pasted gives either entries or a problem", async () => {
  const keys = fc.constantFrom("url", "command", "args", "env", "headers", "type", "__proto__");
  const servers = fc.dictionary(fc.string(), fc.dictionary(keys, fc.jsonValue()));
  const texts = fc.oneof(
    fc.string(),
    fc.json(),
    servers.map((mcpServers) => JSON.stringify({ mcpServers })),
  );

  await fc.assert(
    fc.property(texts, (text) => {
      const { entries, problems } = readSnippet(text);
      expect(entries.length > 0).toBe(problems.length === 0);
    }),
    { seed: 1 },
  );
});

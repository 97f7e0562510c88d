import { readFileSync } from "node:fs";
import { Client } from "@cadre/testkit/client";
import { getIntrospectionQuery, printSchema } from "graphql";
import { auditServer } from "graphql-http";
import { describe, expect } from "vitest";
import { refusalOf, startCadre, test } from "../testing/fixtures.ts";
import { schema } from "./schema.ts";

function post(url, body, headers = {}) {
  const init = {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    duplex: "half",
  };
  return fetch(`${url}/graphql`, { ...init, body });
}

test("every graphql-http audit passes", async ({ cadre }) => {
  const results = await auditServer({ url: `${cadre.url}/graphql` });

  expect(results.length).toBeGreaterThanOrEqual(60);
  expect(
    results.filter(({ status }) => status !== "ok").map(({ name, reason }) => `${name}: ${reason}`),
  ).toEqual([]);
});

test("the committed SDL is current: run `npm run generate`", () => {
  expect(readFileSync(new URL("../../schema.graphql", import.meta.url), "utf8")).toBe(
    `${printSchema(schema)}\n`,
  );
});

test("the migrations make exactly the tables that the entities describe", async ({ cadre }) => {
  expect(await cadre.platform.database.orm.schema.getUpdateSchemaSQL({ wrap: false })).toBe("");
});

describe("a limit", () => {
  const fragmentBomb = Array.from(
    { length: 40 },
    (_, at) => `fragment F${at} on __Type { ...F${at + 1} ...F${at + 1} }`,
  );

  test.for([
    ["depth", `{ __type(name: "Query") { ${"ofType { ".repeat(25)} name ${"}".repeat(25)} } }`],
    ["nesting", `{ skills(search: ${"[".repeat(9_000)}) { totalCount } }`],
    ["tokens", `{ skills(search: [${"1 ".repeat(11_000)}]) { totalCount } }`],
    ["fields", `{ viewer { ${"id ".repeat(501)} } }`],
    ["cost", "{ conversations(first: 200) { nodes { messages { nodes { text } } } } }"],
    [
      "cost by a variable",
      "query ($n: Int = 200) { conversations(first: $n) { nodes { messages { nodes { id text } } } } }",
    ],
    [
      "cost by fragments",
      `{ __type(name: "Query") { ...F0 } } ${fragmentBomb.join(" ")} fragment F40 on __Type { name }`,
    ],
  ])("on %s gives LIMIT_EXCEEDED", async ([, query], { admin }) => {
    expect((await refusalOf(admin.ask(query))).code).toBe("LIMIT_EXCEEDED");
  });

  test("on the body holds whether or not its length is announced", async ({ cadre }) => {
    const body = JSON.stringify({
      query: "{ needsSetup }",
      variables: { padding: "x".repeat(5_000_000) },
    });

    for (const sent of [body, new Blob([body]).stream()]) {
      const response = await post(cadre.url, sent);
      expect(response.status).toBe(413);
      expect((await response.json()).errors).toMatchObject([
        { extensions: { code: "LIMIT_EXCEEDED" } },
      ]);
    }
  });

  test("on the nesting of JSON values names the field", async ({ admin }) => {
    const defaultConfig = JSON.parse(`${'{"a":'.repeat(100)}1${"}".repeat(100)}`);

    expect(await refusalOf(admin.createsSkill({ defaultConfig }))).toMatchObject({
      code: "LIMIT_EXCEEDED",
      field: "defaultConfig",
    });
  });

  test("lets introspection through", async ({ cadre }) => {
    expect((await new Client(cadre.url).ask(getIntrospectionQuery())).types.length).toBeGreaterThan(
      50,
    );
  });
});

describe("an error", () => {
  test.for([
    [{ name: 5 }, "name"],
    [{ name: undefined }, "name"],
    [{ nmae: "x" }, "nmae"],
    [{ context: { mode: "LOUD" } }, "context.mode"],
  ])("in the types of %j is BAD_INPUT and names the field", async ([input, field], { admin }) => {
    expect(await refusalOf(admin.createsAgent({}, input))).toMatchObject({
      code: "BAD_INPUT",
      field,
    });
  });

  test.for([
    ["createAgent(input: { name: 5 }) { id }", "name"],
    ["createAgent(input: {}) { id }", "name"],
    ['createAgent(input: { name: "a", nmae: "a" }) { id }', "nmae"],
    ['createAgent(input: { name: "a", context: { mode: LOUD } }) { id }', "context.mode"],
    ["revokeApiKey", "id"],
  ])("in the values of %s is BAD_INPUT and names the field", async ([call, field], { admin }) => {
    expect(await refusalOf(admin.ask(`mutation { ${call} }`))).toMatchObject({
      code: "BAD_INPUT",
      field,
    });
  });

  test.for(["{ viewer { ", "{ nothing }", "{ ...A } fragment A on Query { ...A }"])(
    "in the query %j is BAD_INPUT, streamed or not",
    async (query, { admin }) => {
      const streamed = await post(admin.url, JSON.stringify({ query }), {
        accept: "text/event-stream",
      });

      expect((await refusalOf(admin.ask(query))).code).toBe("BAD_INPUT");
      expect(streamed.status).toBeLessThan(500);
      expect(await streamed.text()).toContain("BAD_INPUT");
    },
  );

  test("inside the server is logged, and shows the client no SQL or stack", async () => {
    await using cadre = await startCadre();
    await cadre.sql("alter table shareables rename to moved");

    const reply = await cadre.admin.post("{ skills { totalCount } }");

    expect(reply.errors).toMatchObject([
      { path: ["skills"], extensions: { code: "INTERNAL_SERVER_ERROR" } },
    ]);
    expect(JSON.stringify(reply)).not.toMatch(/shareables|select|\.ts|stack/);
    expect(cadre.logged.join()).toContain("shareables");
  });
});

test("GraphiQL is for those who are signed in", async ({ cadre, member }) => {
  const get = (headers) => fetch(`${cadre.url}/graphiql`, { headers, redirect: "manual" });

  expect((await get({})).status).toBe(302);
  expect(await (await get(member.headers)).text()).toContain("Cadre GraphiQL");
});

import { says, writes } from "@cadre/testkit/model-server";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assistant, LOOKUP, provider, user } from "../testing.ts";
import { wireName } from "./tool-names.ts";
import { UnfitSchema, wireSchema } from "./tool-schemas.ts";

const TEXT = { type: "string" };
const object = (properties, more) => ({ type: "object", properties, ...more });

describe("names", () => {
  test("any name becomes one that all providers take, and stays apart from others", async () => {
    const name = fc.string({
      unit: fc.constantFrom("a", "1", "-", "_", ".", "茶", "x".repeat(30)),
    });
    const property = fc.property(name, name, (one, other) => {
      expect(wireName(one)).toMatch(/^[A-Za-z][\w-]{0,63}$/);
      expect(wireName(one) === wireName(other)).toBe(one === other);
    });
    await fc.assert(property, { seed: 1 });
  });

  test("a call comes back under the tool's own name, and goes out again as it came", async () => {
    const callsIt = writes((stream, { tools }) => {
      stream.call({ name: tools[0].function.name });
      stream.finish();
    });
    const { ask, server } = await provider([callsIt, says("Done")]);
    const tools = [{ ...LOOKUP, name: "3d.render" }];
    const { parts } = await ask({ tools });
    expect(parts[0].name).toBe("3d.render");
    await ask({ tools, messages: [user("Hello"), assistant(parts)] });
    const { messages, tools: offered } = server.requests[1].body;
    expect(messages[2].tool_calls[0].function.name).toBe(offered[0].function.name);
  });
});

test("a tool that cannot be fixed is left out and reported, and the others are offered", async () => {
  const doubling = Array.from({ length: 20 }, (_, at) => {
    const next = { $ref: `#/$defs/${at + 1}` };
    return object({ left: next, right: next });
  });
  const { ask, server } = await provider([says("Hi")]);
  const { leftOutTools } = await ask({
    tools: [
      { ...LOOKUP, name: "text", parameters: TEXT },
      { ...LOOKUP, name: "far", parameters: object({ a: { $ref: "other.json#/a" } }) },
      { ...LOOKUP, name: "huge", parameters: { $ref: "#/$defs/0", $defs: [...doubling, TEXT] } },
      LOOKUP,
      { ...LOOKUP },
    ],
  });
  expect(server.requests[0].body.tools.map((tool) => tool.function)).toEqual([LOOKUP]);
  expect(leftOutTools.map(({ name, reason }) => `${name}: ${reason}`)).toEqual([
    "text: Its arguments are not an object.",
    "far: Its schema refers to a part that it lacks.",
    "huge: Its schema is too large once its references are written out.",
    "lookup: Another tool has its name.",
  ]);
});

describe("schemas", () => {
  test.for([
    ["an empty one", {}, object({})],
    ["a root's enum, not and dialect", { $schema: "x", enum: [{}], not: TEXT }, object({})],
    [
      "an array without items",
      object({ a: { type: "array" } }),
      object({ a: { type: "array", items: {} } }),
    ],
    [
      "an open object",
      object({ a: { type: "object" } }),
      object({ a: object({}, { additionalProperties: true }) }),
    ],
    ["a constant", object({ a: { const: 0 } }), object({ a: { enum: [0] } })],
    [
      "properties named like keywords",
      object({ const: TEXT, $ref: TEXT }),
      object({ const: TEXT, $ref: TEXT }),
    ],
    [
      "a tuple",
      object({ a: { type: "array", prefixItems: [TEXT, { type: "number" }], items: false } }),
      object({ a: { type: "array", items: { anyOf: [TEXT, { type: "number" }] } } }),
    ],
    [
      "references, one of them to itself",
      object(
        { a: { $ref: "#/definitions/a~1b", description: "A" } },
        { definitions: { "a/b": object({ next: { $ref: "#/definitions/a~1b" } }) } },
      ),
      object({ a: object({ next: {} }, { description: "A" }) }),
    ],
    [
      "choices at the root",
      {
        allOf: [object({ id: TEXT }, { required: ["id"] })],
        oneOf: [
          object({ kind: { const: "a" }, a: TEXT }, { required: ["kind", "a"] }),
          object({ kind: { const: "b" } }, { required: ["kind"] }),
        ],
      },
      object(
        { id: TEXT, kind: { anyOf: [{ enum: ["a"] }, { enum: ["b"] }] }, a: TEXT },
        { required: ["id", "kind"] },
      ),
    ],
  ])("fixes %s", ([, given, sent]) => {
    expect(wireSchema(given, false)).toEqual(sent);
  });

  test("Gemini and Kimi get only the keywords that they read", async () => {
    const choice = { ...TEXT, description: "A", oneOf: [{ const: "x" }, { minLength: 3 }] };
    const parameters = object({ a: choice }, { additionalProperties: false, propertyNames: TEXT });
    const { ask, server } = await provider([says("Hi")], { name: "google/gemini-test" });
    await ask({ tools: [{ ...LOOKUP, parameters }] });
    expect(server.requests[0].body.tools[0].function.parameters).toEqual(
      object({
        a: {
          description: "A",
          anyOf: [
            { ...TEXT, enum: ["x"] },
            { ...TEXT, minLength: 3 },
          ],
        },
      }),
    );
  });

  test("a short schema never becomes an endless one", () => {
    const repeated = Object.fromEntries(
      Array.from({ length: 100 }, (_, at) => [at, { $ref: "#/$defs/long" }]),
    );
    const $defs = { long: { description: "x".repeat(10_000) } };
    expect(() => wireSchema(object(repeated, { $defs }), false)).toThrow("too large");

    let nested = TEXT;
    for (let depth = 0; depth < 20; depth++) nested = object({ a: nested }, { anyOf: [{}, {}] });
    expect(JSON.stringify(wireSchema(nested, true)).length).toBeLessThan(2_000);
  });

  test("any schema is fixed or found unfit, and the original is left alone", async () => {
    const { schema } = fc.letrec((tie) => {
      const inner = fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(true, null, 1, "x", {}),
        tie("schema"),
      );
      const orWrong = (right) => fc.oneof(right, right, inner);
      const list = orWrong(fc.array(inner, { maxLength: 2 }));
      const keywords = {
        type: fc.constantFrom("object", "array", ["object", "null"]),
        $ref: fc.constantFrom("#", "#/properties/a", "#/%"),
        properties: orWrong(fc.record({ a: inner })),
        required: fc.constantFrom(["a"], true),
        items: list,
        anyOf: list,
        allOf: list,
      };
      return { schema: fc.record(keywords, { requiredKeys: [] }) };
    });
    const property = fc.property(schema, fc.boolean(), (given, plain) => {
      const before = JSON.stringify(given);
      let sent = object({});
      try {
        sent = wireSchema(given, plain);
      } catch (error) {
        if (!(error instanceof UnfitSchema)) throw error;
      }
      expect(sent).toMatchObject(object(expect.any(Object)));
      expect(Object.keys(sent).join()).not.toMatch(/Of|\$/);
      expect(JSON.stringify(given)).toBe(before);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

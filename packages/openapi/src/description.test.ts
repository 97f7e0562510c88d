import { Ajv2020 } from "ajv/dist/2020.js";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readDescription } from "./description.ts";
import { MAX_DESCRIPTION_BYTES, OpenApiError } from "./index.ts";

const read = (paths, rest = {}) =>
  readDescription(JSON.stringify({ openapi: "3.1.0", paths, ...rest }));
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const taking = (schema, type = "application/json") => ({
  requestBody: { content: { [type]: { schema } } },
});
const bodyOf = (schema, schemas = {}) =>
  read({ "/a": { post: taking(schema) } }, { components: { schemas } }).operations[0].inputSchema
    .properties.body;

const PETS = `openapi: 3.0
info: { title: Pets }
servers:
  - url: https://{region}.example.com:{port}/v1/
    variables: { region: { default: eu }, port: { default: 8443 } }
  - url: /local
x-common: &common { in: query, schema: { type: integer } }
paths:
  /pets/{id}:
    parameters:
      - { name: limit, in: query, schema: { type: string } }
    get:
      operationId: pets.get
      summary: Read a pet
      tags: [pets]
      parameters:
        - { <<: *common, name: limit, description: How many }
        - { <<: *common, name: id }
        - { <<: *common, name: "page[size]" }
        - { name: x-key, in: header }
        - { name: Host, in: header }
        - { name: X-HTTP-Method-Override, in: header }
    delete: { deprecated: true }
components:
  securitySchemes:
    key: { type: apiKey, in: header, name: X-Key }
    token: { type: http, scheme: Bearer }
    inQuery: { type: apiKey, in: query, name: key }
    oauth:
      type: oauth2
      flows: { authorizationCode: { authorizationUrl: /allow, tokenUrl: /token, scopes: { read: "" } } }
`;

describe("a description", () => {
  test("is read from YAML with a byte order mark and Windows line ends", () => {
    const pets = readDescription(
      `\uFEFF${PETS.replaceAll("\n", "\r\n")}`,
      "https://example.com/a/b.yaml",
    );
    expect(pets).toMatchObject({
      title: "Pets",
      servers: ["https://eu.example.com:8443/v1", "https://example.com/local"],
      securitySchemes: [
        { kind: "HEADER", header: "X-Key", prefix: "" },
        { kind: "HEADER", header: "Authorization", prefix: "Bearer " },
        { kind: "UNSUPPORTED" },
        { kind: "OAUTH", tokenUrl: "https://eu.example.com:8443/token", scopes: ["read"] },
      ],
      operations: [
        { key: "GET /pets/{id}", name: "pets_get", description: "Read a pet", tags: ["pets"] },
        { key: "DELETE /pets/{id}", name: "delete_pets_id", deprecated: true },
      ],
    });
  });

  test("gives each parameter its own argument, and none to credentials or routing", () => {
    expect(readDescription(PETS).operations[0].inputSchema).toEqual({
      type: "object",
      properties: {
        id: { type: "string" },
        limit: { type: "integer", description: "How many" },
        id_2: { type: "integer" },
        page_size: { type: "integer" },
      },
      required: ["id"],
      additionalProperties: false,
    });
  });

  test("says what it leaves out and why, and keeps the rest", () => {
    const { operations, leftOut } = read({
      "/fine": { get: {} },
      "/%2e./up": { get: {} },
      "/remote": { post: taking({ $ref: "other.yaml#/Pet" }) },
      "/missing": { post: taking(ref("constructor")) },
      "/upload": { post: taking({}, "multipart/form-data") },
      "/cookie": { get: { parameters: [{ name: "session", in: "cookie", required: true }] } },
      "/elsewhere": { get: { servers: [{ url: "https://other.example.com" }] } },
      "/loop": { $ref: "#/paths/~1loop" },
    });
    expect(operations.map(({ key }) => key)).toEqual(["GET /fine"]);
    expect(Object.fromEntries(leftOut.map(({ key, reason }) => [key, reason]))).toEqual({
      "/%2e./up": expect.stringContaining("does not lie under"),
      "/loop": expect.stringContaining("circle"),
      "POST /remote": expect.stringContaining("never fetched"),
      "POST /missing": expect.stringContaining("does not exist"),
      "POST /upload": expect.stringContaining("multipart/form-data"),
      "GET /cookie": expect.stringContaining('"session"'),
      "GET /elsewhere": expect.stringContaining("another address"),
    });
  });

  test("is refused with its cause", () => {
    const many = (count, item) =>
      Object.fromEntries(Array.from({ length: count }, (_, n) => [`/${n}`, item]));
    expect(() => readDescription('swagger: "2.0"')).toThrow("Convert it to OpenAPI 3");
    expect(() => readDescription("<!doctype html>")).toThrow("web page");
    expect(() => readDescription('{"openapi": ')).toThrow("not valid JSON");
    expect(() => readDescription("a: [")).toThrow("not valid YAML");
    expect(() => readDescription("hello")).toThrow("not an OpenAPI 3 description");
    expect(() => readDescription(" ".repeat(MAX_DESCRIPTION_BYTES + 1))).toThrow("at most 16 MB");
    expect(() => read(many(2501, { get: {}, put: {} }))).toThrow("at most 5,000 operations");
    const components = { schemas: { Wide: { enum: Array.from({ length: 10_000 }, () => 0) } } };
    expect(() => read(many(400, { post: taking(ref("Wide")) }), { components })).toThrow(
      "too intricate",
    );
  });
});

describe("the schema of the arguments", () => {
  test("turns OpenAPI 3.0's dialect into JSON Schema", () => {
    const properties = {
      id: { type: "string", readOnly: true },
      age: { type: "integer", minimum: 0, exclusiveMinimum: true },
      size: { type: "string", enum: [1, "big"], nullable: true },
      code: { type: "string", pattern: "^a+$", format: "slug" },
      owner: { nullable: true, oneOf: [ref("Name")] },
    };
    expect(bodyOf({ properties, required: ["id", "age"] }, { Name: { type: "string" } })).toEqual({
      properties: {
        age: { type: "integer", exclusiveMinimum: 0 },
        size: { type: ["string", "null"], enum: ["1", "big", null] },
        code: { type: "string", description: "Format: slug. Pattern: ^a+$" },
        owner: { anyOf: [{ anyOf: [{ type: "string" }] }, { type: "null" }] },
      },
      required: ["age"],
    });
  });

  test("stops where a schema holds itself", () => {
    const Node = { type: "object", properties: { next: ref("Node") } };
    expect(bodyOf(ref("Node"), { Node })).toEqual({
      type: "object",
      properties: { next: { type: "object" } },
    });
  });

  test("gives up depth where references multiply, or the description is vast", () => {
    const level = (n) => ({
      properties: Object.fromEntries("abcdefghij".split("").map((key) => [key, ref(n + 1)])),
    });
    const body = bodyOf(ref(0), [...Array.from({ length: 30 }, (_, n) => level(n)), {}]);
    expect(Object.keys(body.properties.j.properties)).toHaveLength(10);
    expect(JSON.stringify(body).length).toBeLessThan(24_000);

    const paths = Array.from({ length: 2000 }, (_, n) => [`/${n}`, { post: taking(ref("Wide")) }]);
    const Wide = {
      properties: {
        a: { properties: { b: { properties: { c: { enum: Array(2000).fill(0) } } } } },
      },
    };
    expect(
      read(Object.fromEntries(paths), { components: { schemas: { Wide } } }).operations,
    ).toHaveLength(2000);
  });

  test("is valid, storable and well named, whatever the description holds", () => {
    const keywords =
      `type enum const default nullable required properties items allOf oneOf anyOf minimum
      exclusiveMinimum maxLength additionalProperties description pattern readOnly`.split(/\s+/);
    const leaf = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom("array", "string", "\0", "\ud800", ref("A")),
    );
    const { schema } = fc.letrec((tie) => ({
      schema: fc.dictionary(fc.constantFrom(...keywords), tie("value"), { maxKeys: 5 }),
      value: fc.oneof(
        { maxDepth: 3 },
        leaf,
        tie("schema"),
        fc.array(tie("value"), { maxLength: 3 }),
      ),
    }));
    const parameter = fc.record({
      name: fc.string(),
      in: fc.constantFrom("query", "header", "path"),
      schema,
    });
    const ajv = new Ajv2020({ strict: false });
    const holds = fc.property(
      schema,
      fc.array(parameter, { maxLength: 3 }),
      leaf,
      (A, parameters, operationId) => {
        const operation = { operationId, parameters, ...taking(ref("A")) };
        const { operations, leftOut } = read(
          { "/a": { put: operation, post: operation } },
          { components: { schemas: { A } } },
        );
        expect(new Set(operations.map(({ name }) => name)).size + leftOut.length).toBe(2);
        expect(JSON.stringify(operations)).not.toMatch(/\\u0000|\\ud800/);
        for (const { name, inputSchema } of operations) {
          expect(ajv.validateSchema(inputSchema)).toBe(true);
          for (const word of [name, ...Object.keys(inputSchema.properties)])
            expect(word).toMatch(/^[\w-]{1,64}$/);
        }
      },
    );
    return fc.assert(holds, { seed: 1, numRuns: 300 });
  });

  test("a damaged description is read or refused, and never crashes the reader", () => {
    const holds = fc.property(
      fc.nat(PETS.length),
      fc.nat(40),
      fc.string(),
      (start, length, text) => {
        try {
          readDescription(PETS.slice(0, start) + text + PETS.slice(start + length));
          return true;
        } catch (error) {
          return error instanceof OpenApiError;
        }
      },
    );
    return fc.assert(holds, { seed: 1, numRuns: 500 });
  });
});

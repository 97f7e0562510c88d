import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readDescription } from "./description.ts";
import { buildRequest, OpenApiError } from "./index.ts";

const target = { baseUrl: "https://example.com/v1/", headers: { "X-Key": "secret" } };

function operationOf(path, post) {
  return readDescription(JSON.stringify({ openapi: "3.0.3", paths: { [path]: { post } } }))
    .operations[0];
}

test.each([
  ["path", "simple", false, "/x", "/x,y", "/a,1,b,2"],
  ["path", "simple", true, "/x", "/x,y", "/a=1,b=2"],
  ["path", "label", false, "/.x", "/.x,y", "/.a,1,b,2"],
  ["path", "label", true, "/.x", "/.x.y", "/.a=1.b=2"],
  ["path", "matrix", false, "/;p=x", "/;p=x,y", "/;p=a,1,b,2"],
  ["path", "matrix", true, "/;p=x", "/;p=x;p=y", "/;a=1;b=2"],
  ["query", undefined, undefined, "/?p=x", "/?p=x&p=y", "/?a=1&b=2"],
  ["query", "form", false, "/?p=x", "/?p=x,y", "/?p=a,1,b,2"],
  ["query", "spaceDelimited", false, "/?p=x", "/?p=x%20y", "/?p=a%201%20b%202"],
  ["query", "pipeDelimited", false, "/?p=x", "/?p=x%7Cy", "/?p=a%7C1%7Cb%7C2"],
  ["query", "deepObject", true, "/?p=x", "/?p%5B0%5D=x&p%5B1%5D=y", "/?p%5Ba%5D=1&p%5Bb%5D=2"],
])("a %s parameter is spelt in the style %s, explode %s", (place, style, explode, ...expected) => {
  const parameters = [{ name: "p", in: place, style, explode }];
  const operation = operationOf(place === "path" ? "/{p}" : "/", { parameters });
  const urls = ["x", ["x", "y"], { a: 1, b: 2 }].map(
    (p) => buildRequest(operation, { p }, target).url,
  );
  expect(urls).toEqual(expected.map((end) => `https://example.com/v1${end}`));
});

test.each([
  ["application/merge-patch+json", { a: null }, '{"a":null}'],
  ["text/plain", "a & b", "a & b"],
  [
    "application/x-www-form-urlencoded",
    { note: "a&b=c", tags: [1, 2], deep: { a: { b: 1 } }, json: {}, none: null },
    "note=a%26b%3Dc&tags=1&tags=2&deep%5Ba%5D%5Bb%5D=1&json=%7B%7D",
  ],
])("a body is sent as %s", (type, body, expected) => {
  const content = { [type]: { encoding: { deep: { style: "deepObject" } } } };
  const operation = operationOf("/", { requestBody: { content } });
  expect(buildRequest(operation, { body }, target)).toMatchObject({
    method: "POST",
    headers: { "content-type": type },
    body: expected,
  });
  expect(buildRequest(operation, {}, target)).not.toHaveProperty("body");
});

const notes = operationOf("/pets/{id}/notes", {
  parameters: [
    { name: "q", in: "query" },
    { name: "X-Key", in: "header" },
    { name: "X-Note", in: "header" },
  ],
});

test("text that would leave its place is refused", () => {
  for (const id of ["", ".", "..", "../admin", "a\\..\\b", "%2e%2E", "..;", [], null]) {
    expect(() => buildRequest(notes, { id }, target)).toThrow(OpenApiError);
  }
  expect(() => buildRequest(notes, { id: 1, "X-Note": "a\r\nHost: b" }, target)).toThrow(
    "one line",
  );
  expect(() => buildRequest(notes, { id: 1, q: "a".repeat(16_000) }, target)).toThrow("too long");
});

test("an argument replaces neither a credential nor the address's own query", () => {
  const input = { id: 1, q: { tenant: "other", page: 2 }, "X-Key": "other" };
  const request = buildRequest(notes, input, {
    ...target,
    baseUrl: "https://example.com?tenant=own",
  });
  expect(request.url).toBe("https://example.com/pets/1/notes?tenant=own&page=2");
  expect(new Headers(request.headers).get("x-key")).toBe("secret");
});

test("any other text arrives as it was written, in its own place", () => {
  const unit = fc.constantFrom(
    ..."/ \\ ? # & = @ : % %2f . ; + { } {id} $& a 字 😀 \n \t".split(" "),
    " ",
  );
  const text = fc.string({ unit, minLength: 1 });
  const holds = fc.property(text, text, (end, q) => {
    const id = end.replaceAll(".", "x.x");
    const url = new URL(buildRequest(notes, { id, q }, target).url);
    expect([url.origin, url.hash]).toEqual(["https://example.com", ""]);
    expect(url.pathname.split("/").map(decodeURIComponent)).toEqual([
      "",
      "v1",
      "pets",
      id,
      "notes",
    ]);
    expect([...url.searchParams]).toEqual([["q", q]]);
  });
  return fc.assert(holds, { seed: 1, numRuns: 1000 });
});

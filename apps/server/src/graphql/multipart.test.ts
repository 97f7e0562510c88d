import { once } from "node:events";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { Person } from "@cadre/testkit/person";
import { expect, onTestFinished, vi } from "vitest";
import { refusalOf, test } from "../testing/fixtures.ts";
import { formOf, imports, skillFile } from "../testing/skill-files.ts";

const TYPE = { "content-type": "multipart/form-data; boundary=b" };
const FILE_START = '--b\r\nContent-Disposition: form-data; name="0"; filename="a.zip"\r\n\r\nPK';

/** Sends the start of an upload and no more. */
function startsUpload({ url, headers }, more = {}) {
  const sending = request(`${url}/graphql`, {
    method: "POST",
    headers: { ...headers, ...TYPE, ...more },
  });
  sending.on("error", () => {}).write(FILE_START);
  onTestFinished(() => void sending.destroy());
  return sending;
}

async function answerTo(sending) {
  const [response] = await once(sending, "response");
  const { errors } = (await json(response)) as any;
  return [response.statusCode, errors[0].extensions.code];
}

async function spoolFolder() {
  const folder = await mkdtemp(join(tmpdir(), "cadre-spool-"));
  vi.stubEnv("TMPDIR", folder);
  onTestFinished(() => (vi.unstubAllEnvs(), rm(folder, { recursive: true })));
  return folder;
}

test("an API key alone is enough, and the file is not kept on disk", async ({ owner }) => {
  const folder = await spoolFolder();

  expect((await imports(await owner.withKey(), skillFile("a"))).entries).toHaveLength(1);
  expect(await readdir(folder)).toEqual([]);
});

test("whoever may not import is refused before they have sent the file", async ({
  cadre,
  admin,
  owner,
}) => {
  const role = await admin.createsRole(["skill:read"]);
  const reader = await admin.addsPerson("reader", [role.name]);
  const { cookie } = owner.headers;
  const answerFor = (headers) => answerTo(startsUpload({ url: cadre.url, headers }));

  expect(await answerFor({})).toEqual([401, "UNAUTHENTICATED"]);
  expect(await answerFor({ cookie })).toEqual([401, "UNAUTHENTICATED"]);
  expect(await answerFor({ cookie, origin: "https://example.org" })).toEqual([403, "FORBIDDEN"]);
  expect(await answerFor({ cookie, origin: "null" })).toEqual([403, "FORBIDDEN"]);
  expect(await answerFor(reader.headers)).toEqual([403, "FORBIDDEN"]);
  expect(
    await cadre.sql(
      `select refusal from audit_entries where actor_id = '${reader.id}' and operation = 'skill.import'`,
    ),
  ).toEqual([{ refusal: "FORBIDDEN" }]);
});

test("a stranger who sends a large file whole still gets the answer", async ({ cadre }) => {
  expect((await refusalOf(imports(new Person(cadre.url), Buffer.alloc(20e6)))).code).toBe(
    "UNAUTHENTICATED",
  );
});

test("an upload past the limit is refused, whether or not it declares its size", async ({
  owner,
}) => {
  expect(await answerTo(startsUpload(owner, { "content-length": 3e8 }))).toEqual([
    413,
    "LIMIT_EXCEEDED",
  ]);

  const undeclared = startsUpload(owner);
  const megabyte = Buffer.alloc(1e6);
  for (let sent = 0; sent < 257; sent++) undeclared.write(megabyte);

  expect(await answerTo(undeclared)).toEqual([413, "LIMIT_EXCEEDED"]);
});

test("a person has four uploads at once, and those that break off leave nothing", async ({
  owner,
  member,
  cadre,
}) => {
  const folder = await spoolFolder();
  const stalled = [1, 2, 3, 4].map(() => startsUpload(owner));
  await expect.poll(() => readdir(folder)).toHaveLength(4);

  expect(await answerTo(startsUpload(owner))).toEqual([429, "LIMIT_EXCEEDED"]);
  expect((await imports(member, skillFile("a"))).entries).toHaveLength(1);
  for (const sending of stalled) sending.destroy();

  await expect.poll(() => readdir(folder)).toEqual([]);
  expect((await imports(owner, skillFile("a"))).entries).toHaveLength(1);
  expect(cadre.logged.filter((line) => line.includes("failed"))).toEqual([]);
});

test.for<[string, (form: FormData) => unknown]>([
  ["no file", (form) => form.delete("0")],
  ["two files", (form) => form.set("1", new File(["a".repeat(1e6)], "b"))],
  ["no map", (form) => form.delete("map")],
  ["operations that are not JSON", (form) => form.set("operations", "{")],
  ["a map that leads outside the variables", (form) => form.set("map", '{"0":["__proto__.a"]}')],
])("a form with %s is refused with what it should hold", async ([, spoil], { owner }) => {
  const body = formOf(skillFile("a"));
  spoil(body);

  const response = await fetch(`${owner.url}/graphql`, {
    method: "POST",
    headers: owner.headers,
    body,
  });

  expect(response.status).toBe(400);
  expect(await response.text()).toContain("three whole parts");
});

test("a form that ends in the middle of its file is refused", async ({ owner }) => {
  expect(await answerTo(startsUpload(owner).end())).toEqual([400, "BAD_INPUT"]);
});

test("a file cannot be given as JSON", async ({ owner }) => {
  const asking = owner.ask(
    "mutation ($file: File!) { importSkills(file: $file) { skills { id } } }",
    {
      file: { name: "SKILL.md" },
    },
  );

  expect((await refusalOf(asking)).message).toContain("multipart request");
});

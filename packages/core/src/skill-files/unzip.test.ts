import { buffer } from "node:stream/consumers";
import { crc32, deflateRawSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unzip } from "./unzip.ts";
import { zip } from "./zip.ts";

const ZIP64 = 0xffffffff;

/** Little-endian numbers, each given as [its width in bytes, its value]. */
function numbers(...fields) {
  return Buffer.concat(
    fields.map(([width, value]) => {
      const bytes = Buffer.alloc(8);
      bytes.writeBigUInt64LE(BigInt(value));
      return bytes.subarray(0, width);
    }),
  );
}

/** A zip laid out by hand as PKWARE's APPNOTE describes, with any field free to be odd or false. */
function handMade(entries, { zip64 = false, count = entries.length } = {}) {
  const locals = [];
  const directory = [];
  let offset = 0;
  for (const entry of entries) {
    const { text = "text", flags = 0, method = 8, mode = 0, descriptor = false } = entry;
    const name = Buffer.from(entry.name);
    const packed = method === 8 ? deflateRawSync(text) : Buffer.from(text);
    const { size = Buffer.byteLength(text), crc = crc32(text), packedSize = packed.length } = entry;
    const start = numbers([2, 45], [2, flags | (descriptor ? 8 : 0)], [2, method], [4, 0x210000]);
    const sizes = numbers([4, crc], [4, zip64 ? ZIP64 : packedSize], [4, zip64 ? ZIP64 : size]);
    const extra = zip64
      ? numbers([2, 1], [2, 16], [8, size], [8, packedSize])
      : (entry.extra ?? Buffer.alloc(0));
    const lengths = numbers([2, name.length], [2, extra.length]);

    const header = [
      numbers([4, 0x04034b50]),
      start,
      descriptor ? Buffer.alloc(12) : sizes,
      lengths,
    ];
    const trailer = descriptor ? [numbers([4, 0x08074b50]), sizes] : [];
    const local = Buffer.concat([...header, name, extra, packed, ...trailer]);
    const place = numbers([6, 0], [2, 0], [2, mode], [4, offset]);
    directory.push(numbers([4, 0x02014b50], [2, 45]), start, sizes, lengths, place, name, extra);
    locals.push(local);
    offset += local.length;
  }
  const { length } = Buffer.concat(directory);
  const end64 = [
    numbers([4, 0x06064b50], [8, 44], [2, 45], [2, 45], [8, 0]),
    numbers([8, count], [8, count], [8, length], [8, offset]),
    numbers([4, 0x07064b50], [4, 0], [8, offset + length], [4, 1]),
  ];
  const shortCount = [2, zip64 ? 0xffff : count];
  const end = numbers(
    [4, 0x06054b50],
    [4, 0],
    shortCount,
    shortCount,
    [4, length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...locals, ...directory, ...(zip64 ? end64 : []), end]);
}

async function read(entries, options?) {
  const { files, problems } = await unzip(handMade(entries, options));
  return { files: files.map(({ path, bytes }) => [path, bytes.toString()]), problems };
}

describe("gives the same files as a clean zip for", () => {
  const clean = { files: [["skill/résumé.md", "text"]], problems: [] };
  const inCodePage437 = Buffer.from("skill/r\x82sum\x82.md", "latin1");
  const unicodeName = Buffer.from("skill/résumé.md");
  const unicodeField = Buffer.concat([
    numbers([2, 0x7075], [2, unicodeName.length + 5], [1, 1], [4, crc32("skill/r_sum_.md")]),
    unicodeName,
  ]);

  test.for<[string, object[]]>([
    ["names flagged as UTF-8", [{ name: "skill/résumé.md", flags: 0x800 }]],
    ["files that are stored", [{ name: "./skill//résumé.md", method: 0 }]],
    ["a name in an extra field", [{ name: "skill/r_sum_.md", extra: unicodeField }]],
    [
      "a zip from macOS",
      [
        { name: "skill/", text: "" },
        { name: "skill/résumé.md".normalize("NFD"), descriptor: true },
        { name: "skill/.DS_Store" },
        { name: "skill/._résumé.md" },
        { name: "__MACOSX/skill/._SKILL.md" },
      ],
    ],
    [
      "a zip from Windows",
      [
        { name: "skill\\", text: "" },
        { name: inCodePage437.map((byte) => (byte === 0x2f ? 0x5c : byte)) },
        { name: "skill\\Thumbs.db" },
        { name: "skill\\desktop.ini" },
      ],
    ],
    ["a cloned repository", [{ name: "skill/résumé.md" }, { name: "skill/.git/HEAD" }]],
  ])("%s", async ([, entries]) => {
    expect(await read(entries)).toEqual(clean);
  });

  test("zip64", async () => {
    expect(await read([{ name: "skill/résumé.md" }], { zip64: true })).toEqual(clean);
  });

  test("a zip from Chinese Windows", async () => {
    const name = Buffer.concat([Buffer.from("cbb5c3f7", "hex"), Buffer.from(".md")]);

    expect((await read([{ name }])).files).toEqual([["说明.md", "text"]]);
  });
});

test("links, installed packages, unusable names and second copies are left out and reported", async () => {
  const { files, problems } = await read([
    { name: "a/link", text: "../../elsewhere", mode: 0o120777 },
    { name: "a/node_modules/one/index.js" },
    { name: "a/node_modules/two/SKILL.md" },
    { name: "a/nul\0.md" },
    { name: `${"a/".repeat(40)}b` },
    { name: "a/twice.md", text: "first" },
    { name: "a\\twice.md", text: "second" },
  ]);

  expect(files).toEqual([["a/twice.md", "first"]]);
  expect(problems.map(({ path }) => path)).toEqual([
    "a/link",
    "a/node_modules",
    "a/nul\0.md",
    `${"a/".repeat(40)}b`,
    "a/twice.md",
  ]);
  expect(problems[0]).toMatchObject({ skipped: true, message: "A symbolic link is not followed." });
});

test.for(["../a", "a/../../b", "a\\..\\..\\b", "/a", "\\a", "C:\\a", "__MACOSX/../../a", "../"])(
  "the path %s refuses the whole zip",
  async (name) => {
    await expect(read([{ name: "fine.md" }, { name }])).rejects.toThrow("leaves its folder");
  },
);

test.for<[string, object[], object, string]>([
  [
    "declares too much",
    [
      { name: "a", size: 2e8 },
      { name: "b", size: 2e8 },
    ],
    {},
    "more than 256 MB",
  ],
  [
    "declares too much in zip64",
    [{ name: "a", size: 2 ** 40 }],
    { zip64: true },
    "more than 256 MB",
  ],
  ["has too many entries", [], { zip64: true, count: 100_001 }, "more than 100,000 entries"],
  [
    "inflates past what it declares",
    [{ name: "a", text: "0".repeat(1e6), size: 10 }],
    {},
    "more than the zip says",
  ],
  [
    "inflates past a large size",
    [{ name: "a", text: "0".repeat(1e6), size: 5e5 }],
    {},
    "more than the zip says",
  ],
])("a zip that %s is past a limit", async ([, entries, options, cause]) => {
  await expect(read(entries, options)).rejects.toMatchObject({
    code: "LIMIT_EXCEEDED",
    message: expect.stringContaining(cause),
  });
});

test.for<[object[], string]>([
  [[{ name: "a", crc: 1 }], "a is damaged"],
  [[{ name: "a", flags: 1 }], "a is encrypted"],
  [[{ name: "a", method: 12 }], "other than Deflate"],
  [["a", "b", "c"].map((name) => ({ name, packedSize: 150 })), "overlap"],
])("%j cannot be read, and the refusal says why", async ([entries, cause]) => {
  await expect(read(entries)).rejects.toMatchObject({
    code: "BAD_INPUT",
    message: expect.stringContaining(cause),
  });
});

test("a zip with any byte changed is refused, or holds only what was put in", async () => {
  const whole = handMade([{ name: "a/SKILL.md" }, { name: "a/b.md", descriptor: true }]);
  const change = fc.tuple(fc.nat(whole.length - 1), fc.nat(255));
  await fc.assert(
    fc.asyncProperty(fc.array(change, { maxLength: 3 }), async (changes) => {
      const damaged = Buffer.from(whole);
      for (const [index, byte] of changes) damaged[index] = byte;
      const outcome = await unzip(damaged).catch((error) => error);
      for (const { bytes } of outcome.files ?? []) expect(bytes.toString()).toBe("text");
      expect([undefined, "BAD_INPUT", "LIMIT_EXCEEDED"]).toContain(outcome.code);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("what is zipped unzips the same, small or large", async () => {
  const files = [0, 1, 300_000].map((size) => ({
    path: `技能/${size}`,
    bytes: Buffer.alloc(size, "abc"),
    executable: size === 1,
  }));

  expect(await unzip(await buffer(zip(files)))).toEqual({ files, problems: [] });
});

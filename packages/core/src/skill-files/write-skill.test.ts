import { buffer } from "node:stream/consumers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { BLANK_SKILL, readFilesInput, tidied } from "../skills/index.ts";
import { slugOf } from "./names.ts";
import { readUpload } from "./read-upload.ts";
import { writeSkill } from "./write-skill.ts";
import { zip } from "./zip.ts";

function exported({ files: filesInput = [], ...written }: any) {
  const { files, fresh } = readFilesInput(filesInput, new Map());
  const stem = { name: "Weekly Report", description: "Reports.", promptTemplate: "Do it." };
  const content = { ...BLANK_SKILL, ...stem, ...tidied(written), files };
  const folder = slugOf(content.name) || "skill";
  const result = writeSkill(content, folder, undefined);
  const tree = new Map([
    ...result.documents.map(({ path, bytes }) => [path, bytes] as const),
    ...result.files.map(({ path, hash }) => [path, fresh.get(hash)] as const),
  ]);
  return { content, folder, tree, text: tree.get("SKILL.md").toString() };
}

async function imported({ folder, tree }, edits = {}) {
  const files = [...tree].map(([path, bytes]) => ({
    path: `${folder}/${path}`,
    bytes: edits[path] ? Buffer.from(edits[path](bytes.toString())) : bytes,
    executable: false,
  }));
  const { skills, problems } = await readUpload(new File([await buffer(zip(files))], "a.zip"));
  const notes = [...problems, ...skills.flatMap((skill) => skill.problems)];
  return {
    content: { ...BLANK_SKILL, ...skills[0]?.stated },
    notes: notes.map(({ message }) => message),
  };
}

/** Splits at the first hyphens anywhere, as the reference validator does. */
function expectValid(text, folder) {
  const [, yaml] = text.split("---");
  const { name, description, compatibility = "a", metadata = {}, ...others } = parse(yaml);
  expect(yaml).toMatch(/^[\n -~\xa0-\u2027\u202a-\ufffd\u{10000}-\u{10ffff}]*$/u);
  expect([name, name.normalize("NFKC").toLowerCase()]).toEqual([folder, folder]);
  expect(name).toMatch(/^(?=.{1,64}$)[\p{L}\p{N}]+(-[\p{L}\p{N}]+)*$/u);
  expect(description).toMatch(/^(?=\S)[^]{1,1024}$/u);
  expect(compatibility).toMatch(/^[^]{1,500}$/u);
  for (const value of Object.values({ ...others, ...metadata })) expect(value).toBeTypeOf("string");
  expect(["license", "allowed-tools"]).toEqual(expect.arrayContaining(Object.keys(others)));
}

const HAZARDS = [
  "---",
  "\n---\n",
  "\r\n",
  ": ",
  " #",
  '"',
  "\\",
  " ",
  "\n",
  "\ufeff",
  "\u2028",
  "\x85",
  "\x1b",
  "字",
  "😀",
];
const unit = fc.oneof(fc.constantFrom(...HAZARDS), fc.string({ unit: "grapheme", maxLength: 3 }));
const text = fc.string({ unit, maxLength: 12 }).map((value) => value.replaceAll("\0", ""));
const filled = text.filter((value) => /\S/.test(value));
const line = fc.string({ unit: "grapheme", minLength: 1 }).filter((value) => /\S/.test(value));
const json = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify(value)));
const path = fc.constantFrom(
  "a.md",
  "scripts/run.sh",
  "说明.md",
  "é.md".normalize("NFD"),
  ".DS_Store",
  "._a",
  ".git/HEAD",
  "node_modules/a/b.js",
  "cadre-skill.json",
  "SKILL.md/a",
  "b/cadre-skill.json",
  " a /b ",
);

const instructions = fc.oneof(
  fc.record({ format: fc.constant("PLAIN"), promptTemplate: filled.map((body) => `${body}{{ {%`) }),
  fc.record({
    format: fc.constantFrom("PLAIN", "TEMPLATE"),
    promptTemplate: filled.filter((body) => !body.includes("{")),
  }),
  fc.record({
    promptTemplate: fc.constantFrom(
      "{{ topic }} for {{months|6}}\n",
      "{# Nothing. #}",
      "{{ 1 + 1 }}",
    ),
    configSchema: fc.constantFrom(null, { properties: { z: { type: "string" }, topic: true } }),
    defaultConfig: fc.option(fc.record({ topic: text })),
  }),
);

const otherFields = fc.record(
  {
    name: fc.oneof(
      fc.stringMatching(/^[a-zA-Z0-9][\w .-]{0,63}$/, { size: "max" }),
      fc.constantFrom("周报", "İᴬﬁ", "हिन्दी", "㈠"),
    ),
    displayName: line,
    description: fc.oneof(
      filled,
      filled.map((value) => `a${value.repeat(2_000)}`.slice(0, 2_000).toWellFormed()),
    ),
    category: line,
    requiredTools: fc.array(line, { maxLength: 2 }),
    enforcement: fc.constantFrom("WARNING", "STRICT"),
    resources: fc.tuple(
      fc.record({
        type: fc.constantFrom("INLINE", "MEMORY"),
        ref: filled,
        title: line,
        lazy: fc.boolean(),
      }),
    ),
    files: fc.uniqueArray(fc.record({ path, text }), { selector: (file) => file.path }),
    modelInvocable: fc.boolean(),
    userInvocable: fc.boolean(),
    frontMatter: fc.dictionary(
      fc.constantFrom(
        "license",
        "compatibility",
        "metadata",
        "allowed-tools",
        "hooks",
        "name",
        "user-invocable",
      ),
      fc.oneof(text, json, fc.dictionary(text, text)),
    ),
    triggerCases: fc.array(fc.record({ request: filled, shouldPick: fc.boolean() }), {
      maxLength: 2,
    }),
  },
  { requiredKeys: [] },
);

test("any skill exports as a valid folder, which imports back unchanged", async () => {
  await fc.assert(
    fc.asyncProperty(instructions, otherFields, async (first, second) => {
      const folder = exported(structuredClone({ ...first, ...second }));

      expectValid(folder.text, folder.folder);
      expect(JSON.stringify((await imported(folder)).content)).toBe(JSON.stringify(folder.content));
    }),
    { seed: 4, numRuns: 300 },
  );
});

test("a skill that a SKILL.md can hold has no sidecar", () => {
  const { tree, text } = exported({
    name: "report",
    format: "PLAIN",
    frontMatter: { license: "MIT" },
  });

  expect([...tree.keys()]).toEqual(["SKILL.md"]);
  expect(text).toBe(
    '---\nname: "report"\ndescription: "Reports."\nlicense: "MIT"\n---\n\nDo it.\n',
  );
});

test.for<unknown>([
  "Bash(command -v:*) Read",
  "Bash(command -v:*), Read",
  ["Bash(command -v:*)", "Read"],
])("allowed-tools %j is exported in the standard form", (tools) => {
  const { text } = exported({ frontMatter: { "allowed-tools": tools } });

  expect(text).toContain('allowed-tools: "Bash(command -v:*) Read"\n');
});

const hunter = {
  promptTemplate: "Find {{ topic }} from {{ months }} months.",
  configSchema: { properties: { topic: { type: "string", description: "The field." } } },
  defaultConfig: { months: 6 },
  category: "Research",
  requiredTools: ["search"],
  resources: [{ type: "INLINE", title: "Layout", ref: "A table." }],
  frontMatter: { license: "MIT", version: 2 },
};

test("another client is told the parameters, the tools and the resources", () => {
  const { text } = exported(hunter);

  expect(text).toContain("- `topic` (string, required): The field.\n- `months` (default 6)");
  expect(text).toMatch(/Find \{\{ topic[^]*uses `search`[^]*### Layout\n\nA table\./);
  expect(exported({ promptTemplate: "{% for n in [1, 2] %}{{ n }}{% endfor %}" }).text).toMatch(
    /\n12\n$/,
  );
});

test("a body that was edited after the export wins, as plain text, and the report says so", async () => {
  const edit = (text) => text.replace("Find", "Hunt");
  const { content, notes } = await imported(exported(hunter), { "SKILL.md": edit });

  expect(content).toMatchObject({ format: "PLAIN", configSchema: null, category: "Research" });
  expect(content.promptTemplate).toContain("Hunt {{ topic }}");
  expect(notes).toEqual([expect.stringContaining("taken as plain text")]);
});

test("front matter that was edited wins, and other line ends change nothing", async () => {
  const folder = exported(hunter);
  const edit = (text) =>
    text
      .replace("Reports.", "Hunts.")
      .replace('"MIT"', "ISC\nuser-invocable: false")
      .replaceAll("\n", "\r\n");

  expect(await imported(folder, { "SKILL.md": edit })).toEqual({
    content: {
      ...folder.content,
      description: "Hunts.",
      userInvocable: false,
      frontMatter: { license: "ISC", version: 2 },
    },
    notes: [],
  });
});

test("a sidecar cannot make a template of the body", async () => {
  const dropTemplate = (text) => text.replace(/"promptTemplate": "Find.*\n/, "");
  const { content } = await imported(exported(hunter), { "cadre-skill.json": dropTemplate });

  expect(content.format).toBe("PLAIN");
});

test.for<[string, (text: string) => string, string]>([
  ["is not JSON", (text) => text.slice(1), "not JSON"],
  ["is of a later version", (text) => text.replace('"version": 1', '"version": 9'), "version"],
  [
    "asks to be public",
    (text) => text.replace('"skill": {', '$& "visibility": "PUBLIC",'),
    "visibility",
  ],
  ["has a broken template", (text) => text.replace("Find {{", "Find {%"), "line 1"],
])("a skill whose sidecar %s is skipped with the reason", async ([, edit, reason]) => {
  const { content, notes } = await imported(exported(hunter), { "cadre-skill.json": edit });

  expect(content).toEqual(BLANK_SKILL);
  expect(notes).toEqual([expect.stringMatching(new RegExp(reason, "i"))]);
});

// What real skills do, and what an import makes of it.
import { buffer } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { compileSkill } from "../skills/index.ts";
import { readUpload } from "./read-upload.ts";
import { zip } from "./zip.ts";

const document = (keys, body = "Do it.") => `---\n${keys}\n---\n\n${body}\n`;
const named = (name, more = "", body?) =>
  document(`name: ${name}\ndescription: Helps.\n${more}`, body);

async function read(tree) {
  const files = Object.entries<any>(tree).map(([path, content]) => {
    return { path, bytes: Buffer.from(content), executable: path.endsWith(".sh") };
  });
  return readUpload(new File([await buffer(zip(files))], "skills.zip"));
}

async function readOne(content, path = "tidy/SKILL.md", others = {}) {
  const { skills, problems } = await read({ [path]: content, ...others });
  const notes = [...problems, ...(skills[0]?.problems ?? [])].map(({ message }) => message);
  return { ...skills[0], skill: skills[0]?.stated, notes };
}

const pathsOf = ({ stated }) => stated.files.map(({ path }) => path);

test("a clean skill comes in as plain text, with nothing to report", async () => {
  const { skill, notes } = await readOne(named("tidy", "", "    code\n\nDo it."));

  expect(skill).toEqual({
    name: "tidy",
    description: "Helps.",
    promptTemplate: "    code\n\nDo it.",
    format: "PLAIN",
    frontMatter: null,
    files: [],
  });
  expect(notes).toEqual([]);
});

describe("gives the same skill as a clean file for", () => {
  const clean = document("name: tidy\ndescription: |\n  One.\n  Two.", "First.\n\nSecond.");

  test.for<[string, string | Buffer]>([
    ["a byte-order mark", `\ufeff${clean}`],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["UTF-16", Buffer.from(`\ufeff${clean.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["blank lines first and spaces after the hyphens", `\n\n${clean.replaceAll("---", "--- ")}`],
  ])("%s", async ([, content]) => {
    expect(await readOne(content)).toMatchObject({
      skill: (await readOne(clean)).skill,
      notes: [],
    });
  });

  test.for(["SKILL.MD", "skill.md"])("%s, with a warning", async (name) => {
    expect(await readOne(clean, `tidy/${name}`)).toMatchObject({
      skill: (await readOne(clean)).skill,
      notes: ["The file should be named SKILL.md."],
    });
  });
});

describe("the name", () => {
  test("is the front matter's, with a warning if the folder's differs", async () => {
    const { skill, notes } = await readOne(named("other"));

    expect(skill.name).toBe("other");
    expect(notes).toEqual([expect.stringContaining("differs from its folder's")]);
  });

  test.for([
    ["MCP Integration", "mcp-integration"],
    ["-C++ / Rust_", "c-rust"],
    [`${"a".repeat(63)} b`, "a".repeat(63)],
  ])("%s becomes a slug, and is kept for display", async ([displayName, name]) => {
    const { skill, notes } = await readOne(named(displayName), `${name}/SKILL.md`);

    expect(skill).toMatchObject({ name, displayName });
    expect(notes).toEqual([expect.stringContaining("is not a valid name")]);
  });

  test("is the folder's if there is none", async () => {
    expect((await readOne(document("description: Helps."))).skill.name).toBe("tidy");
  });
});

describe("the description", () => {
  test.for([
    [">\n  Use <b> &\n  more.\n", "Use <b> & more."],
    ["|-\n  One\n  two", "One\ntwo"],
    [`"It's \\"quoted\\""`, `It's "quoted"`],
  ])("%j is read as YAML and trimmed", async ([yaml, description]) => {
    expect((await readOne(document(`name: tidy\ndescription: ${yaml}`))).skill.description).toBe(
      description,
    );
  });

  test("with an unquoted colon is quoted, and other values keep their types", async () => {
    const keys =
      "name: tidy\ndescription: Use when: asked\n  nicely\nargument-hint: [a] [b]\ntags: [x]";
    const { skill, notes } = await readOne(document(keys));

    expect(skill.description).toBe("Use when: asked nicely");
    expect(skill.frontMatter).toEqual({ "argument-hint": "[a] [b]", tags: ["x"] });
    expect(notes).toEqual([expect.stringContaining("quotes added")]);
  });

  test.for<[string, number, number, RegExp]>([
    ["字", 1_024, 1_024, /^$/],
    ["𠮷", 1_024, 1_024, /^$/],
    ["a", 1_929, 1_929, /kept whole/],
    ["a", 4_001, 4_000, /cut to 4,000/],
  ])("of %s times %i is counted in characters", async ([character, count, kept, note]) => {
    const keys = `name: 周报\ndescription: ${character.repeat(count)}`;
    const { skill, notes } = await readOne(document(keys), "周报/SKILL.md");

    expect(skill).toMatchObject({ name: "周报", description: character.repeat(kept) });
    expect(notes.join()).toMatch(note);
  });
});

describe("other keys", () => {
  test("are kept as data, whatever their type", async () => {
    const keys =
      "version: 2\nhooks:\n  Stop: [{ command: exit }]\nmetadata:\n  tags: [a, b]\n  beta: true";

    expect((await readOne(named("tidy", keys))).skill.frontMatter).toEqual({
      version: 2,
      hooks: { Stop: [{ command: "exit" }] },
      metadata: { tags: ["a", "b"], beta: true },
    });
  });

  test.for(["Bash(command -v:*) Read", "Bash(git:*), Read", "[Bash, Read]"])(
    "allowed-tools: %s requires nothing",
    async (tools) => {
      const { skill, notes } = await readOne(named("tidy", `allowed-tools: ${tools}`));

      expect([skill.requiredTools, notes]).toEqual([undefined, []]);
      expect(String(skill.frontMatter["allowed-tools"])).toMatch(/^Bash.*Read$/);
    },
  );

  test("say who may invoke the skill", async () => {
    const { skill } = await readOne(
      named("tidy", 'disable-model-invocation: true\nuser-invocable: "false"'),
    );

    expect(skill).toMatchObject({ modelInvocable: false, userInvocable: false, frontMatter: null });
  });

  test("that should be true or false, and are not, are reported", async () => {
    const { skill, notes } = await readOne(named("tidy", "user-invocable: sometimes"));

    expect(skill.userInvocable).toBeUndefined();
    expect(notes).toEqual([expect.stringContaining("neither true nor false")]);
  });
});

describe("the body", () => {
  test.for([
    ["template syntax", "Write {{ name }} and {% if broken"],
    ["another client's variables", "Run ${SKILL_DIR}/a.sh $ARGUMENTS"],
    [
      "links that lead out or nowhere",
      "See [a](../other/SKILL.md) and [b](missing.md).\n\n---\n\nEnd.",
    ],
    ["160 KB", "A line of forty characters, or near it.\n".repeat(4_000).trim()],
  ])("with %s reaches the model as written", async ([, body]) => {
    const { skill, derived, notes } = await readOne(named("tidy", "", body));

    expect(compileSkill(skill).render({ name: "x" })).toBe(body);
    expect([derived.parameters, notes]).toEqual([[], []]);
  });

  test("may be missing", async () => {
    expect((await readOne(named("tidy", "", ""))).skill.promptTemplate).toBe("Helps.");
  });
});

describe("files", () => {
  test("keep their bytes and their right to be run", async () => {
    const picture = Buffer.from([0x89, 0, 0xff, 0x0d, 0x0a]);
    const others = { "tidy/a.png": picture, "tidy/scripts/run.sh": "exit\r\n" };
    const { skill, bytes, origin } = await readOne(named("tidy"), "tidy/SKILL.md", others);

    expect(skill.files.map(({ hash }) => bytes.get(hash))).toEqual([
      picture,
      Buffer.from("exit\r\n"),
    ]);
    expect(origin.executables).toEqual(["scripts/run.sh"]);
  });

  test("may be 1,104, with one of 1.3 MB", async () => {
    const pages = Array.from({ length: 1_104 }, (_, n) => [
      `tidy/${n}`,
      "x".repeat(n || 1_300_000),
    ]);
    const { skill, notes } = await readOne(
      named("tidy"),
      "tidy/SKILL.md",
      Object.fromEntries(pages),
    );

    expect([skill.files.length, notes]).toEqual([1_104, []]);
  });

  test("go to their nearest skill, in dot folders and at any depth", async () => {
    const { skills } = await read({
      "repo/README.md": "No skill's.",
      "repo/.claude/outer/SKILL.md": named("outer"),
      "repo/.claude/outer/a/b/c.md": "Outer's.",
      "repo/.claude/outer/a/b/c/inner/SKILL.md": named("inner"),
      "repo/.claude/outer/a/b/c/inner/d.md": "Inner's.",
    });

    expect(skills.map((skill) => [skill.origin.place, pathsOf(skill)])).toEqual([
      [".claude/outer", ["a/b/c.md"]],
      [".claude/outer/a/b/c/inner", ["d.md"]],
    ]);
  });

  test("stay with their skill when a page beside them is named skill.md", async () => {
    const others = { "tidy/docs/skill.md": "# About", "tidy/docs/more.md": "More." };
    const incoming = await readOne(named("tidy"), "tidy/SKILL.md", others);

    expect(pathsOf(incoming)).toEqual(["docs/more.md"]);
    expect(incoming.problems).toMatchObject([{ path: "tidy/docs/skill.md", skipped: true }]);
  });
});

const laughs = Array.from(
  { length: 9 },
  (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`,
);

test.for<[string, string | Buffer, string]>([
  ["no front matter", "# Title", "does not start with front matter"],
  ["no closing line", "---\nname: bad\n", "no closing"],
  ["no description", document("name: bad"), "no description"],
  ["broken YAML", document("name: bad\n\tdescription: 'a\nb: '\"c"), "not YAML"],
  ["a list for front matter", document("- a"), "must be keys with values"],
  ["aliases that multiply", named("bad", `k0: &a0 x\n${laughs.join("\n")}`), "aliases"],
  ["an alias to itself", named("bad", "a: &a [*a]"), "aliases"],
  ["deep nesting", named("bad", `a: ${"[".repeat(100)}${"]".repeat(100)}`), "nested more than"],
  [
    "nesting past the stack",
    named("bad", `a:\n  ${"[".repeat(9_000)}${"]".repeat(9_000)}`),
    "front matter",
  ],
  ["endless front matter", named("bad", "a: b\n".repeat(5_000)), "longer than 20,000"],
  ["bytes that are not text", Buffer.from(named("bad", "", "caf\xe9"), "latin1"), "not UTF-8"],
  ["a NUL", named("bad", "", "a\0b"), "NUL"],
  ["too long a body", named("bad", "", "a".repeat(500_001)), "at most 500,000"],
])("a skill with %s is skipped with the reason, and the rest come in", async ([, bad, reason]) => {
  const { skills, problems } = await read({ "bad/SKILL.md": bad, "good/SKILL.md": named("good") });

  expect(skills.map(({ stated }) => stated.name)).toEqual(["good"]);
  expect(problems).toEqual([
    { path: "bad/SKILL.md", skipped: true, message: expect.stringContaining(reason) },
  ]);
});

test("an upload with no skill, or with too many, is refused", async () => {
  const many = Array.from({ length: 10_001 }, (_, n) => [`${n}/SKILL.md`, ""]);

  await expect(read({ "a/README.md": "Hello." })).rejects.toThrow("There is no SKILL.md in it.");
  await expect(readUpload(new File(["<html>"], "skills.zip"))).rejects.toThrow("is not a zip");
  await expect(read(Object.fromEntries(many))).rejects.toThrow("more than 10,000 skills");
});

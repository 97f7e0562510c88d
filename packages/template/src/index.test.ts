import { describe, expect, test } from "vitest";
import { compileTemplate, TemplateError } from "./index.ts";

const render = (source: string, values = {}) => compileTemplate(source).render(values);

function errorOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (error instanceof TemplateError) return error;
    throw error;
  }
  throw new Error("Nothing was thrown");
}

describe("beyond Jinja2", () => {
  test("a literal after a bar is a default", () => {
    const source = `{{months|6}} {{tone|"plain"|upper}} {{n|-1.5}} {{tags|["a"]|join}} {{on|true}}`;
    expect(render(source)).toBe("6 PLAIN -1.5 a True");
    expect(render(source, { months: 0, tone: "", n: 2, tags: [], on: false })).toBe("0  2  False");
  });

  test("keys and parameters may share a name with a method or a function", () => {
    const values = { order: { items: [1] }, range: "May" };
    expect(render("{{ order.items }} {{ range }} {{ range(2) }}", values)).toBe("[1] May [0, 1]");
  });

  test("tojson can leave Chinese readable", () => {
    expect(render("{{ x|tojson(ensure_ascii=false) }}", { x: ["<中>"] })).toBe('["<中>"]');
  });

  test("a byte order mark is dropped", () => {
    expect(render("\uFEFF{{ 1 }}")).toBe("1");
  });
});

describe("a missing value", () => {
  test.each([
    ["{{ topic }}", "topic"],
    ["{{ 主题 }}", "主题"],
    ["{{ user.name }}", "user.name"],
    ["{{ owner.team.name }}", "owner.team.name"],
    ["{{ user.tags[3] }}", "user.tags[3]"],
    ["{{ user[key] }}", "key"],
    ["{% for x in rows %}{% endfor %}", "rows"],
    ["{{ months + 1 }}", "months"],
    ["{% if months > 1 %}{% endif %}", "months"],
    ["{{ 'a' ~ b }}", "b"],
    ["{{ rows|length }}", "rows"],
    ["{{ count|int }}", "count"],
    ["{{ name.upper() }}", "name"],
    ["{{ [name]|tojson }}", "name"],
    ["{{ [user]|map(attribute='age')|join }}", "age"],
    ["{% set copy = topic %}{{ copy }}", "topic"],
    ["{% macro m(who) %}{{ who }}{% endmacro %}{{ m() }}", "who"],
  ])("in %s is an error that names %s", (source, name) => {
    const error = errorOf(() => render(source, { user: { tags: [] } }));
    expect(error.kind).toBe("value");
    expect(error.message).toContain(`Missing value for "${name}"`);
  });

  test("is reported with its tag and position", () => {
    expect(errorOf(() => render("Hello\r\n  {{ user.name }}!"))).toMatchObject({
      message: 'Missing value for "user.name" in {{ user.name }} (line 2, column 6)',
      line: 2,
      column: 6,
    });
  });
});

test.each([
  ["{{ months + 1 }}", 'Cannot use "+" on text and a number in {{ months + 1 }}'],
  ["{% for x in 3 %}{% endfor %}", "Expected a list but got a number"],
  ["{{ months < 3 }}", "Cannot compare text with a number"],
  ["{{ 1 // 0 }}", "Cannot divide by zero"],
  ["{{ 9 ** 99 }}", "too large"],
  ["{{ months|indent(wide=2) }}", 'Unknown argument "wide"'],
  ["{{ months|replace('a') }}", 'The argument "new" is needed'],
  ["{% macro m() %}{% endmacro %}{{ m(1) }}", "too many arguments"],
  ["{% set a, b = [1] %}", "Expected 2 values to unpack but got 1"],
  ["{% set months.x = 1 %}", "Expected a namespace"],
  ["{{ '%s %s' % 1 }}", "No value for the format"],
])("a wrong value in %s is explained", (source, reason) => {
  const error = errorOf(() => render(source, { months: "six" }));
  expect(error.kind).toBe("value");
  expect(error.message).toContain(reason);
});

test.each([
  ["a\n {{ x|shout }}", 'Unknown filter "shout"', 2, 7],
  ["{{ x is tall }}", 'Unknown test "tall"', 1, 9],
  ["{{ x|map('shout') }}", 'Unknown filter "shout"', 1, 10],
  ["{{ x|selectattr('a', 'tall') }}", 'Unknown test "tall"', 1, 22],
  ["{% filter shout %}{% endfilter %}", 'Unknown filter "shout"', 1, 11],
  ["{{ now() }}", 'Unknown function "now"', 1, 4],
  ["{% include 'a' %}", '"include" is not supported', 1, 4],
  ["{% import 'a' as a %}", '"import" is not supported', 1, 4],
  ["{% from 'a' import b %}", '"from" is not supported', 1, 4],
  ["{% extends 'a' %}", '"extends" is not supported', 1, 4],
  ["{{ r/a+/g }}", "Regular expressions are not supported", 1, 4],
  ["\n\n{% if x %}", '"if" is never closed with "endif"', 3, 4],
  ["{% for x in y %}{% endif %}", 'Expected "endfor" but found "endif"', 1, 20],
  ["{% endif %}", 'Unexpected tag "endif"', 1, 4],
  ["a {{ x", '"{{" is never closed', 1, 3],
  ["{{ (x }}", '"(" is never closed', 1, 4],
  ["{{ 'x }}", "The quote is never closed", 1, 4],
  ["{# x", "The comment is never closed", 1, 1],
  ["{% raw %}", '"raw" is never closed', 1, 1],
  ["{{ }}", 'Expected a value but found "}}"', 1, 4],
  ["{{ a b }}", 'Expected "}}" but found "b"', 1, 6],
  ["{{ 甲，乙 }}", 'Unexpected "，"', 1, 5],
  ["{% set 1 = 2 %}", "Expected a name", 1, 8],
  ["{% macro m(1) %}{% endmacro %}", "Expected a name", 1, 12],
  ["{% call m %}{% endcall %}", "Expected a call of a macro", 1, 4],
])("%j does not compile: %s", (source, reason, line, column) => {
  const error = errorOf(() => compileTemplate(source));
  expect(error).toMatchObject({ kind: "syntax", line, column });
  expect(error.message).toContain(reason);
  expect(error.message).toContain(`(line ${line}, column ${column})`);
});

describe("the host", () => {
  const values = { text: "a", list: [], dict: {}, number: 1 };
  const owners = [...Object.keys(values), "loop", "namespace()", "m"];
  const inContext = (tag: string) =>
    `{% macro m() %}{% endmacro %}{% for _ in [1] %}${tag}{% endfor %}`;

  test.each(["constructor", "__proto__", "toString", "call"])("has no %s to offer", (name) => {
    expect(render(`{{ ${name} is defined }}`)).toBe("False");
    expect(errorOf(() => compileTemplate(`{{ 1|${name} }}`)).kind).toBe("syntax");
    for (const owner of owners) {
      expect(render(inContext(`{{ ${owner}.${name} is defined }}`), values)).toBe("False");
      expect(errorOf(() => render(inContext(`{{ ${owner}.${name}() }}`), values)).kind).toBe(
        "value",
      );
    }
  });

  test("shows no globals", () => {
    expect(render("{{ process is defined }} {{ globalThis is defined }}")).toBe("False False");
  });

  test("treats __proto__ as an ordinary key", () => {
    const source =
      "{% set ns = namespace() %}{% set ns.__proto__ = d %}{{ ns.__proto__ }} {{ ns.a|0 }}";
    const d = JSON.parse('{"a": 1, "__proto__": 2}');
    expect(render(source, { d })).toBe("{'a': 1, '__proto__': 2} 0");
  });

  test.each([() => 1, new Date(0), Number.NaN, 1n])("value %s is refused as not JSON", (x) => {
    expect(errorOf(() => render("{{ x }}", { x })).message).toContain("plain JSON data");
  });

  test("keeps its data, and each render starts afresh", () => {
    const template = compileTemplate("{% set _ = list.append(1) %}{{ list }}");
    expect([template.render(values), template.render(values)]).toEqual(["[1]", "[1]"]);
    expect(values.list).toEqual([]);
  });
});

describe("the budget", () => {
  const doubled = `{% set a = [1] %}${"{% set a = [a, a] %}".repeat(60)}`;
  const cyclic = "{% set a = [] %}{% set _ = a.append(a) %}";

  test.each([
    ["a long source", "a".repeat(1_000_001)],
    ["too many tags", "{{a}}".repeat(10_000)],
    ["too many comments", "{##}".repeat(200_000)],
    ["nested brackets", `{{ ${"[".repeat(3000)}${"]".repeat(3000)} }}`],
    ["nested blocks", "{% if a %}".repeat(3000)],
    ["a long chain of elif", `{% if a %}${"{% elif a %}".repeat(3000)}{% endif %}`],
    ["a long chain of operators", `{{ 1${" + 1".repeat(3000)} }}`],
    ["a long chain of not", `{{ ${"not ".repeat(9000)}a }}`],
  ])("refuses to compile %s", (_name, source) => {
    expect(errorOf(() => compileTemplate(source)).kind).toBe("budget");
  });

  test.each([
    "{{ range(10 ** 12) }}",
    "{% for a in range(999) %}{% for b in range(999) %}{% endfor %}{% endfor %}",
    "{% for a in range(999) %}{{ 'a' * 9999 }}{% endfor %}",
    "{% set s = 'a' * 999999 %}{% for a in range(99) %}{% set _ = s|upper %}{% endfor %}",
    "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
    "{% macro m(n) %}{{ m(n - 1) ~ m(n - 1) if n }}{% endmacro %}{{ m(60) }}",
    "{{ 'a' * 10 ** 12 }}",
    "{{ [1] * 10 ** 12 }}",
    "{{ 'a'|center(10 ** 12) }}",
    "{{ '%9999999s' % 1 }}",
    "{{ [[1]]|tojson(10 ** 12) }}",
    "{{ [1]|batch(10 ** 12, 0) }}",
    "{{ ('a' * 9999)|replace('a', 'b' * 9999) }}",
    "{{ ('a' * 999 ~ 'b' ~ 'a' * 999) in 'a' * 999999 }}",
    `${doubled}{{ a }}`,
    `${doubled}{{ a == a }}`,
    `${cyclic}{{ a|tojson }}`,
  ])("refuses to render %s", (source) => {
    const template = compileTemplate(source);
    expect(errorOf(() => template.render({})).kind).toBe("budget");
  });

  test("refuses data that contains itself", () => {
    const list: unknown[] = [];
    list.push(list);
    expect(errorOf(() => render("{{ list }}", { list })).kind).toBe("budget");
  });

  test("allows exactly a million characters", () => {
    const text = "字".repeat(1_000_000);
    expect(render(text)).toBe(text);
    expect(render("{{ text }}", { text })).toBe(text);
    expect(errorOf(() => render("{{ text }}!", { text })).message).toContain(
      "1,000,000 characters",
    );
  });

  test("allows a table of 5,000 rows", () => {
    const rows = Array.from({ length: 5000 }, (_, id) => ({ id, title: "row" }));
    const source = "{% for row in rows %}| {{ row.id }} | {{ row.title|upper }} |\n{% endfor %}";
    expect(render(source, { rows })).toBe(rows.map(({ id }) => `| ${id} | ROW |\n`).join(""));
  });
});

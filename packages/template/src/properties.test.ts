import * as fc from "fast-check";
import { expect, test } from "vitest";
import { FILTERS } from "./builtins/filters.ts";
import { STRING_METHODS } from "./builtins/string-methods.ts";
import { TESTS } from "./builtins/tests.ts";
import { compileTemplate, TemplateError } from "./index.ts";

const runs = (numRuns: number) => ({ seed: 1, numRuns });
const render = (source: string, values = {}) => compileTemplate(source).render(values);
const oneOf = (words: string) => fc.constantFrom(...words.split(" "));

/** Fills each `_` of a shape with a generated part. */
const shaped = (shape: string, ...parts: fc.Arbitrary<string>[]) =>
  fc.tuple(...parts).map((texts) => shape.replaceAll("_", () => texts.shift()!));

const name = oneOf("a b c");
const text = fc.string({ unit: "binary" });
const json = fc.jsonValue({ maxDepth: 2, stringUnit: "binary" });
const values = fc.record(
  { a: json, b: fc.array(json, { maxLength: 3 }), c: text },
  { requiredKeys: ["a", "b"] },
);
const literal = oneOf(
  "0 1 2 -1 2.5 1e99 999999999999 true none '' 'a' 'a,B😀' '%s' '{:>3}' 'odd' 'upper' [] [2,1] {'a':1} loop m ns",
);
const filter = fc.constantFrom(...FILTERS.keys());
const testName = fc.constantFrom(...TESTS.keys().filter((key) => /^\w/.test(key)));
const method = fc.oneof(
  fc.constantFrom(...STRING_METHODS.keys()),
  oneOf(
    "items keys values get pop append extend insert remove update setdefault copy cycle changed",
  ),
);

const { body } = fc.letrec<Record<"value" | "args" | "body", string>>((tie) => {
  const [value, args, inner] = [tie("value"), tie("args"), tie("body")];
  const simple = fc.oneof(name, literal);
  return {
    args: fc.array(simple, { maxLength: 2 }).map((items) => items.join(", ")),
    value: fc.oneof(
      { maxDepth: 2 },
      { arbitrary: simple, weight: 4 },
      shaped("(_ _ _)", value, oneOf("+ - * / // % ** ~ == < in and or if"), value),
      { arbitrary: shaped("(_|_(_))", value, filter, args), weight: 3 },
      shaped("(_ is _(_))", value, testName, args),
      shaped("(_)._(_)", value, method, args),
      shaped("(_)[_]", value, fc.oneof(value, shaped("_:_:_", simple, simple, simple))),
      shaped("_(_)", oneOf("range dict namespace m"), args),
      shaped("[_, {_: _}]", value, simple, value),
    ),
    body: fc.oneof(
      { maxDepth: 2 },
      { arbitrary: shaped("{{ _ }}", value), weight: 6 },
      shaped("{% if _ %}_{% else %}_{% endif %}", value, inner, inner),
      shaped("{% for _ in _ %}_{% endfor %}", oneOf("a a,b"), value, inner),
      shaped("{% set _ = _ %}_", oneOf("a b ns.a a,b"), value, inner),
      shaped(
        "{% macro m(a, b=1) %}_{% endmacro %}{% call m(_) %}_{% endcall %}",
        inner,
        args,
        inner,
      ),
    ),
  };
});

const program = shaped("{% macro m(a) %}{{ a }}{% endmacro %}{% set ns = namespace() %}_", body);
const fragment = oneOf(
  "{{ }} {% %} {# #} - + ( ) [ ] { } , : . | = ' \" \\ \n a 1 if else elif endif for in endfor set endset macro endmacro call endcall filter endfilter with endwith raw endraw is not upper r/",
);
const damaged = fc
  .tuple(program, fc.nat(), fc.nat(6), fc.array(fragment, { maxLength: 3 }))
  .map(([source, position, removed, added]) => {
    const start = position % source.length;
    return source.slice(0, start) + added.join(" ") + source.slice(start + removed);
  });
const soup = shaped(
  "{% _ _ %}{{ _ }}{% _ %}",
  oneOf("if for set macro call filter with"),
  ...Array.from({ length: 3 }, () =>
    fc.array(fragment, { maxLength: 4 }).map((all) => all.join(" ")),
  ),
);

test.each([
  ["well-formed", program],
  ["damaged", damaged],
  ["jumbled", soup],
])("any %s source and any data give a string or a TemplateError", async (_kind, sources) => {
  const property = fc.property(sources, values, (source, data) => {
    try {
      return typeof render(source, data) === "string";
    } catch (error) {
      if (!(error instanceof TemplateError)) throw error;
      return error.kind === "budget" || error.message.endsWith(`column ${error.column})`);
    }
  });
  await fc.assert(property, runs(4000));
});

test("a template renders with its required variables alone", async () => {
  const { condition, block } = fc.letrec<Record<"condition" | "block", string>>((tie) => ({
    condition: fc.oneof(
      { maxDepth: 2 },
      shaped(
        "__",
        name,
        fc.constantFrom("", " is defined", " is not none", " == 'x'", " != 'x'", "|length > 0"),
      ),
      shaped("not _", tie("condition")),
      shaped("(_ _ _)", tie("condition"), oneOf("and or"), tie("condition")),
    ),
    block: fc.oneof(
      { maxDepth: 3 },
      shaped("{{ __ }}", name, fc.constantFrom("", "|6", "|upper", " or 1")),
      shaped("{{ _ if _ }}", name, tie("condition")),
      shaped("{% if _ %}_{% else %}_{% endif %}", tie("condition"), tie("block"), tie("block")),
    ),
  }));
  const sources = shaped("_{{ 1 if _ }}_", block, condition, block);
  const property = fc.property(
    sources,
    fc.dictionary(name, fc.constantFrom("", "x")),
    (source, data) => {
      const template = compileTemplate(source);
      const required = template.variables.filter((variable) => variable.required);
      const given = Object.fromEntries(required.map((variable) => [variable.name, "y"]));
      expect(() => template.render({ ...given, ...data })).not.toThrow();
    },
  );
  await fc.assert(property, runs(1000));
});

test("a value is never evaluated again", async () => {
  const template = compileTemplate("{% set b %}{{ a }}{% endset %}{{ b }}|{{ '{}'.format(a) }}");
  const inputs = fc.oneof(text, program, soup);
  await fc.assert(
    fc.property(inputs, (a) => template.render({ a }) === `${a}|${a}`),
    runs(300),
  );
});

test("raw keeps any text as it is", async () => {
  const inputs = fc.oneof(program, soup).filter((source) => !source.includes("endraw"));
  const property = fc.property(
    inputs,
    (source) => render(`{% raw %}${source}{% endraw %}`) === source,
  );
  await fc.assert(property, runs(300));
});

test("tojson writes what JSON.parse reads back", async () => {
  const property = fc.property(
    fc.jsonValue({ stringUnit: "binary" }),
    oneOf("none 2"),
    (a, indent) => {
      const json = render(`{{ a|tojson(${indent}) }}`, { a });
      expect(JSON.parse(json)).toEqual(JSON.parse(JSON.stringify(a)));
    },
  );
  await fc.assert(property, runs(300));
});

test("a text cut in two at any index joins up again", async () => {
  const template = compileTemplate("{{ a[:n] }}{{ a[n:] }}");
  const index = fc.integer({ min: -12, max: 12 });
  await fc.assert(
    fc.property(text, index, (a, n) => template.render({ a, n }) === a),
    runs(300),
  );
});

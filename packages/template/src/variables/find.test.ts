import { expect, test } from "vitest";
import { compileTemplate } from "../index.ts";

// A question mark follows each variable that is not required.
test.each([
  ["{{ b }} {{ a.x }} {{ b }} {{ 主题 }}", "b a 主题"],
  ["{{ a if b else c }}", "a b? c"],
  ["{{ a|6 }} {{ b.c|default('') }} {{ d or e }} {{ f|default(g) }}", "a? b? d? e f? g"],
  ["{{ a|6 }} {{ a }}", "a"],
  ["{{ a|upper|default('') }}", "a"],
  ["{% if a %}{{ a }} {{ b }}{% endif %}", "a? b"],
  ["{% if a %}{% else %}{{ a }}{% endif %}", "a"],
  ["{% if a is defined and a > 1 %}{{ a }}{% endif %}", "a?"],
  ["{% if a is not defined %}{% else %}{{ a }}{% endif %}", "a?"],
  ["{% if a is not none %}{{ a }}{% endif %}", "a"],
  ["{% if a > 1 %}{% endif %}", "a"],
  ["{% if a == 'x' or a in ['y'] %}{{ a }}{% endif %}", "a?"],
  ["{% if a != 'x' %}{{ a }}{% endif %}", "a"],
  ["{% if a or b %}{{ a }}{% endif %}", "a b?"],
  ["{% if not (a and b) %}{% else %}{{ a }}{{ b }}{% endif %}", "a? b?"],
  ["{% if (a|length) > 0 %}{{ a|join }}{% endif %}", "a?"],
  ["{% if user.name %}{{ user.name }}{% endif %}", "user?"],
  ["{% if not a %}{% set a = 1 %}{% endif %}{{ a }}", "a?"],
  ["{% if a %}{% set a = a|upper %}{% endif %}{{ a }}", "a"],
  ["{% set a = a|default(1) %}{{ a }}", "a?"],
  ["{% if a %}{% set b = 1 %}{% else %}{% set b = 2 %}{% endif %}{{ b }}", "a?"],
  ["{% if a %}{% set b = 1 %}{% endif %}{{ b }}", "a? b?"],
  ["{% for k, v in a.items() if v %}{{ loop.index }}{{ k }}{% endfor %}{{ k }}", "a k"],
  ["{% for i in range(n) %}{% set b = i %}{% endfor %}{{ b }}", "n b"],
  ["{% macro m(a, b=c) %}{{ a }}{{ d }}{{ e }}{% endmacro %}{% set e = 1 %}{{ m(f) }}", "c d f"],
  ["{% set ns = namespace(a=b) %}{% set ns.a = c %}{% with d = 1 %}{{ d }}{% endwith %}", "b c"],
  ["{% raw %}{{ a }}{% endraw %}{# {{ b }} #}", ""],
])("the variables of %s are: %s", (source, expected) => {
  const { variables } = compileTemplate(source);
  const names = variables.map(({ name, required }) => (required ? name : `${name}?`));
  expect(names.join(" ")).toBe(expected);
});

import { describe, expect, test } from "vitest";
import { compileTemplate } from "./index.ts";

const values = {
  name: "Ada",
  n: 7,
  price: 1234.5,
  nothing: null,
  tags: ["b", "A", "c"],
  user: { name: "Ada", role: "admin" },
  papers: [
    { title: "Agents", year: 2024, open: true },
    { title: "Tools", year: 2023, open: false },
    { title: "memory", year: 2024 },
  ],
  主题: "智能体",
};

// Each result is what Jinja2 3.1 gives with its default settings.
const cases: Record<string, [source: string, result: string][]> = {
  "text and whitespace": [
    ["a {# note {{ x }} #}b", "a b"],
    ["a #} b } { %} }}", "a #} b } { %} }}"],
    ["one\ntwo\n\n", "one\ntwo\n"],
    ["a  {{- name -}}  \n b", "aAdab"],
    ["a\n{%- if n -%}\n  b\n{%- endif %}\nc", "ab\nc"],
    ["a {#- note -#} b {#-#} c", "ab c"],
    ["a {%+ if n +%} b{% endif %}", "a  b"],
    ["{% raw %}{{ x }}{% if %}{% raw %}{% endraw %}!", "{{ x }}{% if %}{% raw %}!"],
    ["a {%- raw -%} \n{{ x }} {%- endraw -%} b{% raw %}\n{% endraw %}c", "a{{ x }}b\nc"],
    ["{% set x -%} a {%- endset %}[{{ x }}]", "[a]"],
    ["关于{{ 主题 }}：{{主题|length}}个字，{{ 主题[::-1] }}", "关于智能体：3个字，体能智"],
    [`{{ "<b>&</b>" }} {{ "<a href='x'>"|e }}`, "<b>&</b> &lt;a href=&#39;x&#39;&gt;"],
  ],
  "literals and printing": [
    ["{{ true }} {{ False }} {{ None }} {{ nothing }}", "True False None None"],
    [
      "{{ tags }} {{ user }} {{ (1,) }} {{ () }} {{ (1, 2) }} {{ [1, 2,] }}",
      "['b', 'A', 'c'] {'name': 'Ada', 'role': 'admin'} (1,) () (1, 2) [1, 2]",
    ],
    ['{{ {"a": {"b": 1}} }} {{ {2: "x", 1: "y"} }}', "{'a': {'b': 1}} {2: 'x', 1: 'y'}"],
    ['{{ ["it\'s", \'a"b\', "a\\nb\\\\", "\'\\""] }}', "[\"it's\", 'a\"b', 'a\\nb\\\\', '\\'\"']"],
    ['{{ "\\u4e2d\\x41\\t\\d" }} {{ "}}" }} {{ "%}" }}', "中A\t\\d }} %}"],
    [
      "{{ 1.0 }} {{ 1e3 }} {{ 1_000 }} {{ 1e16 }} {{ 0.00001 }} {{ 0.1 + 0.2 }}",
      "1.0 1000.0 1000 1e+16 1e-05 0.30000000000000004",
    ],
  ],
  operators: [
    [
      "{{ 10 / 2 }} {{ 7 // 2 }} {{ -7 // 2 }} {{ -7 % 3 }} {{ 7.5 // 2 }} {{ 2 ** -1 }}",
      "5.0 3 -4 2 3.0 0.5",
    ],
    [
      "{{ 2 * 7 // 4 }} {{ 2 * 7 % 4 }} {{ 8 / 4 * 2 }} {{ 2 ** 3 ** 2 }} {{ -2 ** 2 }} {{ 9 - 2 + 1 }}",
      "3 2 4.0 64 4 8",
    ],
    ['{{ 2 * 3 ~ 4 }} {{ "a" ~ n ~ none }} {{ "a" + "b" ~ 1 }}', "64 a7None ab1"],
    [
      '{{ "-" * 3 }} {{ 2 * [1] }} {{ tags + [1] }} {{ true + 1 }} {{ -n|abs }}',
      "--- [1, 1] ['b', 'A', 'c', 1] 2 7",
    ],
    [
      '{{ 1 < n < 5 }} {{ 1 == 1.0 }} {{ "1" == 1 }} {{ tags == ["b", "A", "c"] }} {{ [1, 2] < [1, 3] }}',
      "False True False True True",
    ],
    [
      '{{ "d" in name }} {{ "x" not in tags }} {{ "role" in user }} {{ not "A" in tags }}',
      "True True True False",
    ],
    [
      '{{ "" or "b" }} {{ 0 and 1 }} {{ [] or {} or none }} {{ not n == 7 or true and false }}',
      "b 0 None False",
    ],
    ['{{ "a" if n < 1 else "b" if n < 9 else "c" }}[{{ "x" if false }}]', "b[]"],
    [
      '{{ 1 + n is odd }} {{ n is odd and n is not even }} {{ n is odd == true }} {{ "==" }}',
      "2 True True ==",
    ],
    ["{% set r = 8 %}{{ r/2 }}", "4.0"],
  ],
  "look-ups and slices": [
    [
      '{{ user["name"] }} {{ tags[-1] }} {{ tags.0 }} {{ papers.1.title }} {{ name[0] }}',
      "Ada c b Tools A",
    ],
    [
      "{{ tags[1:] }} {{ tags[:-1] }} {{ tags[::-1] }} {{ tags[5:] }} {{ range(9)|list|first }}",
      "['A', 'c'] ['b', 'A'] ['c', 'A', 'b'] [] 0",
    ],
    [
      '{{ name[1:2] }} {{ "abcdef"[4:0:-2] }} {{ "a😀b"[1] }} {{ "a😀b"[:2] }} {{ "a😀b"|length }}',
      "d ec 😀 a😀 3",
    ],
  ],
  conditions: [
    [
      '{% for x in [[], {}, "", 0, 0.0, none, "0", [0]] %}{{ "y" if x else "n" }}{% endfor %}',
      "nnnnnnyy",
    ],
    ["{% if n < 3 %}low{% elif n < 9 %}middle{% else %}high{% endif %}", "middle"],
    ["{% if absent %}a{% elif user.absent %}b{% elif not absent %}c{% endif %}", "c"],
    [
      '{% if absent == 1 or "a" in absent or absent|length > 0 or absent|trim %}a{% else %}b{% endif %}',
      "b",
    ],
    [
      '{{ absent or "b" }} {{ absent is defined }} {{ user.absent is undefined }} {{ absent is none }}',
      "b False True False",
    ],
  ],
  loops: [
    [
      '{% for t in tags %}{{ loop.index }}/{{ loop.length }}:{{ t }}{{ ", " if not loop.last }}{% endfor %}',
      "1/3:b, 2/3:A, 3/3:c",
    ],
    [
      "{% for t in tags %}{{ loop.index0 }}{{ loop.revindex }}{{ loop.revindex0 }}{{ loop.first }} {% endfor %}",
      "032True 121False 210False ",
    ],
    [
      '{% for t in tags %}{{ loop.previtem|default("^") }}{{ loop.nextitem|d("$") }}{{ loop.cycle(1, 2) }} {% endfor %}',
      "^A1 bc2 A$1 ",
    ],
    ["{% for x in [1, 1, 2] %}{{ loop.changed(x) }} {% endfor %}", "True False True "],
    [
      "{% for p in papers if p.year == 2024 %}{{ loop.index }}/{{ loop.length }} {{ p.title }} {% endfor %}",
      "1/2 Agents 2/2 memory ",
    ],
    ["{% for p in papers if p.year > 3000 %}x{% else %}none{% endfor %}", "none"],
    ["{% for t in ([1] if false else tags) %}{{ t }}{% endfor %}", "bAc"],
    [
      "{% for k, v in user.items() %}{{ k }}={{ v }} {% endfor %}{% for k in user %}{{ k }}{% endfor %}",
      "name=Ada role=admin namerole",
    ],
    [
      "{% for (k, v) in user|dictsort(reverse=true) %}{{ k }}{% endfor %}{% for a, (b, c) in [[1, [2, 3]]] %}{{ c }}{% endfor %}",
      "rolename3",
    ],
    [
      '{% for a in range(2) %}{% for b in "xy" %}{{ loop.index }}{% endfor %}{{ loop.index }} {% endfor %}',
      "121 122 ",
    ],
    [
      "{{ range(2, 9, 3)|list }} {{ range(3, 0, -1)|list }} {{ range(-1)|list }}",
      "[2, 5, 8] [3, 2, 1] []",
    ],
  ],
  "assignments and macros": [
    ["{% set a, b = 1, 2 %}{% set (c, d) = [b, a] %}{{ c }}{{ d }}", "21"],
    [
      "{% set x = 1 %}{% for t in tags %}{{ x }}{% set x = 2 %}{% endfor %}{{ x }}{% if n %}{% set x = 3 %}{% endif %}{{ x }}",
      "11113",
    ],
    [
      "{% set ns = namespace(total=0) %}{% for p in papers %}{% set ns.total = ns.total + p.year %}{% endfor %}{{ ns.total }}",
      "6071",
    ],
    ["{% set x | trim | upper %} hi {{ name }} {% endset %}{{ x }}", "HI ADA"],
    ['{% with a = 1, name = name ~ "!" %}{{ a }}{{ name }}{% endwith %}{{ name }}', "1Ada!Ada"],
    ['{% filter replace("a", "o") %}banana {{ n }}{% endfilter %}', "bonono 7"],
    [
      '{% macro hi(who, end="!" ~ who) %}Hi {{ who }}{{ end }}{% endmacro %}{{ hi("a") }} {{ hi(end="?", who="b")|upper }}',
      "Hi a!a HI B?",
    ],
    ["{% macro down(k) %}{{ k }}{{ down(k - 1) if k }}{% endmacro %}{{ down(3) }}", "3210"],
    [
      "{% macro a(x) %}{{ x|default(later) }}{{ b() }}{% endmacro %}{% macro b() %}b{% endmacro %}{% set later = 1 %}{{ a() }}",
      "1b",
    ],
    [
      "{% macro box() %}[{{ caller(2) }}]{% endmacro %}{% call(k) box() %}{{ k * n }}{% endcall %}",
      "[14]",
    ],
    ["{% macro box() %}[{{ caller() }}]{% endmacro %}{% call box() %}x{% endcall %}", "[x]"],
  ],
  methods: [
    [
      `{{ " a b ".strip() }}|{{ "xxaxx".lstrip("x") }}|{{ "xxaxx".rstrip("x") }}|{{ "they're ok".title() }}|{{ "aB".capitalize() }}`,
      "a b|axx|xxa|They'Re Ok|Ab",
    ],
    [
      '{{ " a  b ".split() }} {{ "a,b,c".split(",", 1) }} {{ "a/b/c".rsplit("/", 1) }} {{ "a\\nb\\n".splitlines() }}',
      "['a', 'b'] ['a', 'b,c'] ['a/b', 'c'] ['a', 'b']",
    ],
    [
      '{{ name.startswith(("x", "A")) }} {{ name.endswith("x") }} {{ name.removeprefix("A") }} {{ name.removesuffix("a") }}',
      "True False da Ad",
    ],
    [
      '{{ ", ".join(tags) }} {{ "aaa".replace("a", "$&", 2) }} {{ "ab".replace("", "-") }} {{ "a=b=c".partition("=") }}',
      "b, A, c $&$&a -a-b- ('a', '=', 'b=c')",
    ],
    [
      '{{ name.find("d") }} {{ name.find("x") }} {{ name.index("a") }} {{ "aaaa".count("aa") }} {{ name.upper().lower() }}',
      "1 -1 2 2 ada",
    ],
    [
      '{{ "-7".zfill(4) }} {{ "a".ljust(3, ".") }} {{ "a".rjust(3) }} {{ "ab".center(5, "*") }} {{ "a".center(4, "*") }}',
      "-007 a..   a **ab* *a**",
    ],
    [
      '{{ "12".isdigit() }} {{ "".isalpha() }} {{ "a1".isalnum() }} {{ " ".isspace() }} {{ "a1".islower() }} {{ "1".isupper() }}',
      "True False True True True False",
    ],
    [
      '{{ "{} {} {x} {{}}".format(1, tags, x=none) }} {{ "{1}{0}".format("a", "b") }}',
      "1 ['b', 'A', 'c'] None {} ba",
    ],
    [
      '{{ "{:,.2f} {:>5} {:*^5} {:03d} {:.1%} {:+} {:.2e} {:x}".format(price, "a", "b", n, 0.256, 1, price, 255) }}',
      "1,234.50     a **b** 007 25.6% +1 1.23e+03 ff",
    ],
    [
      '{{ user.get("name") }} {{ user.get("x") }} {{ user.get("x", 1) }} {{ user.keys()|list }} {{ user.values()|list }}',
      "Ada None 1 ['name', 'role'] ['Ada', 'admin']",
    ],
    [
      '{% set d = dict(user, a=1) %}{% set _ = d.update({"b": 2}, c=3) %}{{ d.pop("name") }} {{ d.setdefault("a", 9) }} {{ d.copy() }}',
      "Ada 1 {'role': 'admin', 'a': 1, 'b': 2, 'c': 3}",
    ],
    [
      '{% set l = tags.copy() %}{% set _ = l.append(1) %}{% set _ = l.extend([2, 3]) %}{% set _ = l.insert(0, 0) %}{% set _ = l.remove("A") %}{{ l.pop() }} {{ l }} {{ l.index("c") }} {{ l.count(1) }}',
      "3 [0, 'b', 'c', 1, 2] 2 1",
    ],
  ],
  filters: [
    [
      '{{ absent|default("a") }} {{ ""|default("a") }} {{ ""|default("a", true) }} {{ nothing|default("a") }}',
      "a  a None",
    ],
    [
      `{{ "a-b o'neil (x)"|title }} {{ "aB"|capitalize }} {{ n|upper }} {{ " a "|trim }} {{ "xax"|trim("x") }} [{{ "a"|center(4) }}]`,
      "A-B O'neil (X) Ab 7 a a [ a  ]",
    ],
    [
      '{{ "a\\nb\\n\\nc"|indent(2) }}|{{ "a\\n\\nb\\n"|indent("> ", first=true, blank=true) }}',
      "a\n  b\n\n  c|> a\n> \n> b\n> ",
    ],
    [
      '{{ "foo bar baz qux"|truncate(9) }}|{{ "foo bar baz qux"|truncate(9, true) }}|{{ "foo bar baz qux"|truncate(11) }}|{{ "foo bar baz"|truncate(8, end="…", leeway=0) }}',
      "foo...|foo ba...|foo bar baz qux|foo…",
    ],
    [
      '{{ "the quick well-known fox\\n\\njumps unbelievably far"|wordwrap(9) }}',
      "the quick\nwell-\nknown fox\n\njumps unb\nelievably\nfar",
    ],
    [
      '{{ "one two_2, 三"|wordcount }} {{ "a b/中&(x)"|urlencode }} {{ {"q": "a b/c", "n": 1}|urlencode }}',
      "3 a%20b/%E4%B8%AD%26%28x%29 q=a+b%2Fc&n=1",
    ],
    [
      '{{ "%s has %d%% of %.1f"|format(name, 5.9, price) }} {{ "%-4s|%03d|%5s|%r" % ("a", -7, "b", "c") }} {{ "%(role)s" % user }}',
      "Ada has 5% of 1234.5 a   |-07|    b|'c' admin",
    ],
    [
      '{{ "42"|int }} {{ "4.9"|int }} {{ "x"|int(7) }} {{ nothing|int }} {{ "2"|float }} {{ "x"|float }} {{ n|string + "!" }}',
      "42 4 7 0 2.0 0.0 7!",
    ],
    [
      '{{ 2.5|round }} {{ 3.5|round }} {{ 2.675|round(2) }} {{ 0.125|round(2) }} {{ n|round }} {{ 1250|round(-2) }} {{ 2.1|round(0, "ceil") }} {{ 2.99|round(1, "floor") }}',
      "2.0 4.0 2.67 0.12 7 1200 3.0 2.9",
    ],
    [
      '{{ tags|join(", ") }} {{ papers|join("/", attribute="title") }} {{ tags|first }} {{ tags|last }} {{ tags|count }} {{ user|length }}',
      "b, A, c Agents/Tools/memory b c 3 2",
    ],
    [
      "{{ tags|sort }} {{ tags|sort(reverse=true, case_sensitive=true) }} {{ [10, 9]|sort }} {{ tags|reverse|list }} {{ name|reverse }} {{ name|list }}",
      "['A', 'b', 'c'] ['c', 'b', 'A'] [9, 10] ['c', 'A', 'b'] adA ['A', 'd', 'a']",
    ],
    [
      '{{ papers|sort(attribute="year,title")|map(attribute="title")|list }} {{ {"a": 2, "b": 1}|dictsort(by="value") }} {{ user|items|list }}',
      "['Tools', 'Agents', 'memory'] [('b', 1), ('a', 2)] [('name', 'Ada'), ('role', 'admin')]",
    ],
    [
      '{{ ["a", "A", 1, 1.0]|unique|list }} {{ [1, 2.5]|sum }} {{ papers|sum(attribute="year") }} {{ tags|min }} {{ (papers|max(attribute="year")).title }}',
      "['a', 1] 3.5 6071 A Agents",
    ],
    [
      '{{ tags|map("upper")|join }} {{ tags|map("replace", "b", "x")|join }} {{ papers|map(attribute="open", default="?")|list }}',
      "BAC xAc [True, False, '?']",
    ],
    [
      '{{ [0, 1, 2]|select|list }} {{ range(5)|reject("odd")|list }} {{ range(5)|select(">", 2)|list }} {{ papers|map(attribute="open")|select("defined")|list }}',
      "[1, 2] [0, 2, 4] [3, 4] [True, False]",
    ],
    [
      '{{ papers|selectattr("open")|list|length }} {{ papers|rejectattr("year", "equalto", 2024)|map(attribute="title")|first }}',
      "1 Tools",
    ],
    [
      '{% for year, ps in papers|groupby("year") %}{{ year }}:{{ ps|length }} {% endfor %}{% for g in papers|groupby("year") %}{{ g.grouper }}{{ g.list[0].title }}{% endfor %}',
      "2023:1 2024:2 2023Tools2024Agents",
    ],
    [
      '{{ range(5)|batch(2)|list }} {{ range(3)|batch(2, "-")|list }} {{ range(5)|slice(3)|list }} {{ range(5)|slice(3, "-")|list }}',
      "[[0, 1], [2, 3], [4]] [[0, 1], [2, '-']] [[0, 1], [2, 3], [4]] [[0, 1], [2, 3], [4, '-']]",
    ],
    [
      '{{ {"b": [1.0, none, true], "a": "<中\\"\\n😀>"}|tojson }} {{ {1: 2}|tojson }}',
      '{"a": "\\u003c\\u4e2d\\"\\n\\ud83d\\ude00\\u003e", "b": [1.0, null, true]} {"1": 2}',
    ],
    [
      '{{ {"b": [], "a": [1, {"c": 2}]}|tojson(indent=2) }}',
      '{\n  "a": [\n    1,\n    {\n      "c": 2\n    }\n  ],\n  "b": []\n}',
    ],
    ['{{ []|first|default("none") }} {{ name|safe }}', "none Ada"],
  ],
  tests: [
    [
      "{{ n is number }} {{ n is integer }} {{ 1.0 is float }} {{ name is string }} {{ user is mapping }} {{ tags is sequence }} {{ n is iterable }}",
      "True True True True True True False",
    ],
    [
      "{{ nothing is none }} {{ true is boolean }} {{ 1 is true }} {{ false is false }} {{ nothing is sameas none }} {{ n is callable }}",
      "True True False True True False",
    ],
    [
      '{{ 9 is divisibleby 3 }} {{ 9 is divisibleby(2) }} {{ n is gt 3 }} {{ n is in [7] }} {{ n is ne(7) }} {{ "a" is lower }} {{ "a" is upper }}',
      "True False True True False True False",
    ],
  ],
};

describe.each(Object.entries(cases))("%s", (_topic, rows) => {
  test.each(rows)("%j renders as in Jinja2, with either line ending", (source, result) => {
    expect(compileTemplate(source).render(values)).toBe(result);
    expect(compileTemplate(source.replaceAll("\n", "\r\n")).render(values)).toBe(result);
  });
});

// Times what expand_skill does with a compiled skill: merge the defaults, check the schema, render.
import { now } from "../lib/clock.ts";
import { percentile } from "../lib/stats.ts";

const WARM_UP_TURNS = 5_000;
const TIMED_TURNS = 20_000;

export type Compile = (source: object) => { render(vars: object): string };

export interface RenderTiming {
  schema: string;
  p50Us: number;
  p95Us: number;
  cpuUs: number;
}

const promptTemplate = `Review the literature on "{{ topic }}" from the last {{months|6}} months, for {{ audience | default("engineers") }}.

{% if sources -%}
Search these, in order:
{% for source in sources -%}
{{ loop.index }}. {{ source.name | title }}{% if source.weight > 1 %} (counts {{ source.weight }} times){% endif %}
{% endfor %}
{%- else -%}
Search wherever you can.
{%- endif %}
${"Use only what the tools return, and say so when a source could not be reached. ".repeat(15)}
Write a {{ depth | lower }} report under the headings {{ ["Findings", "Gaps", "Next steps"] | join(", ") }}.`;

const flat = {
  topic: { type: "string", description: "The field to search." },
  months: { type: "integer", minimum: 1, maximum: 60 },
  depth: { type: "string", enum: ["Short", "Full"] },
};
const source = {
  type: "object",
  required: ["name"],
  additionalProperties: false,
  properties: { name: { type: "string", minLength: 1 }, weight: { type: "number", minimum: 0 } },
};
const nested = { ...flat, sources: { type: "array", maxItems: 20, items: source } };
const patterned = { ...nested, topic: { type: "string", pattern: "^[\\w .-]+$" } };

const grouped = { ...nested, topic: { type: "string", pattern: "^\\w+( \\w+)*$" } };

const SCHEMAS = {
  none: undefined,
  flat,
  nested,
  "nested, with a pattern": patterned,
  "nested, with a pattern that has a group": grouped,
};

export function timeRenders(compile: Compile): RenderTiming[] {
  const sources = ["arxiv", "semantic scholar", "the web"].map((name, index) => ({
    name,
    weight: 3 - index,
  }));
  return Object.entries(SCHEMAS).map(([schema, properties]) => {
    const configSchema = properties && { type: "object", required: ["topic"], properties };
    const skill = compile({ promptTemplate, configSchema, defaultConfig: { depth: "Short" } });
    const timeOne = (turn: number): number => {
      const topic = `topic ${turn}`;
      const start = now();
      const text = skill.render({ topic, sources });
      const microseconds = (now() - start) * 1_000;
      if (!text.includes(topic) || !text.includes("2. Semantic Scholar (counts 2 times)")) {
        throw new Error(`A wrong render:\n${text}`);
      }
      return microseconds;
    };

    for (let turn = 0; turn < WARM_UP_TURNS; turn++) timeOne(turn);
    const before = process.cpuUsage();
    const times = Array.from({ length: TIMED_TURNS }, (_, turn) => timeOne(turn));
    const { user, system } = process.cpuUsage(before);
    const cpuUs = (user + system) / TIMED_TURNS;
    return { schema, p50Us: percentile(times, 50), p95Us: percentile(times, 95), cpuUs };
  });
}

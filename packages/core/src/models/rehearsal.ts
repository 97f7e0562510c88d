// Rehearsal is not an AI. It reads the request that a model would get and follows three rules, so
// that Cadre can be tried, through the real loop, with no key.
import { setTimeout as sleep } from "node:timers/promises";
import {
  type CallPart,
  type Model,
  type ModelRequest,
  NO_USAGE,
  type ResultPart,
  textOf,
} from "@cadre/agent-loop";
import { type DescribedSkill, readAvailableSkills, type SkillParameter } from "@cadre/rules";
import { newId } from "../platform/index.ts";

const PIECE_DELAY_MS = 20;
const MAX_PIECES = 100;
const MAX_QUOTED_LENGTH = 4_000;
const MAX_READ_LENGTH = 2_000;
const MAX_NAMED_SKILLS = 10;
const NOT_AN_AI = "I am Rehearsal, not an AI: I only follow a few rules.";
const COMMON_WORDS = /^(a|an|and|are|for|i|in|is|it|me|my|of|on|or|the|this|to|use|when|with|you)$/;

export function rehearsalModel(id: string): Model {
  return {
    id,
    async reply(request) {
      const move = decide(request);
      const whole = { modelId: id, finish: "complete", usage: NO_USAGE } as const;
      if (typeof move !== "string") return { ...whole, parts: [move] };

      const words = move.match(/\S+\s*/g)!;
      const step = Math.ceil(words.length / MAX_PIECES);
      for (let at = 0; at < words.length; at += step) {
        await sleep(PIECE_DELAY_MS, undefined, { signal: request.signal });
        request.onDelta("text", words.slice(at, at + step).join(""));
      }
      return { ...whole, parts: [{ type: "text", text: move }] };
    },
  };
}

function decide({ system, tools, messages }: ModelRequest): CallPart | string {
  const last = messages.at(-1)!;
  const result = last.parts.find((part) => part.type === "result");
  if (result) return report(result);

  const canExpand = tools.some(({ name }) => name === "expand_skill");
  const skills = canExpand ? readAvailableSkills(system) : [];
  const message = textOf(last).slice(0, MAX_READ_LENGTH).toWellFormed();
  const skill = skills.length === 1 ? skills[0] : bestMatch(skills, message);
  if (!skill) return explainNoSkill(skills);

  const values = skill.parameters.map((parameter) => [
    parameter.name,
    valueFor(parameter, message),
  ]);
  const call = { name: skill.name, vars: Object.fromEntries(values) };
  return { type: "call", id: newId(), name: "expand_skill", arguments: JSON.stringify(call) };
}

function wordsOf(text: string): Set<string> {
  const segments = new Intl.Segmenter("en", { granularity: "word" }).segment(text.toLowerCase());
  const words = [...segments].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
  return new Set(words.filter((word) => !COMMON_WORDS.test(word)).map((word) => word.slice(0, 6)));
}

function bestMatch(skills: DescribedSkill[], message: string): DescribedSkill | undefined {
  const asked = wordsOf(message);
  const shared = (text: string): number => asked.intersection(wordsOf(text)).size;
  const scores = skills.map(({ name, description }) => 2 * shared(name) + shared(description));
  const best = Math.max(0, ...scores);
  return best > 0 ? skills[scores.indexOf(best)] : undefined;
}

/** `name=value` in the message sets a parameter; a required one otherwise gets the message. */
function valueFor({ name, required, type }: SkillParameter, message: string): unknown {
  const stated = new RegExp(`(?:^|\\s)${RegExp.escape(name)}=(?:"([^"]*)"|(\\S+))`).exec(message);
  if (!stated && !required) return undefined;
  const text = stated?.[1] ?? stated?.[2] ?? message;
  if (type === "number" || type === "integer") return Number(/-?\d+(\.\d+)?/.exec(text)?.[0] ?? 1);
  if (type === "boolean") return text !== "false";
  return type === "array" ? text.split(/\s*,\s*/) : text;
}

function report({ ok, text }: ResultPart): string {
  const shortened = text.slice(0, MAX_QUOTED_LENGTH).toWellFormed();
  const quote = `${shortened}${shortened === text ? "" : "…"}`.trimEnd().replace(/^/gm, "> ");
  return ok
    ? `I expanded the skill. A real model would now follow these instructions:\n\n${quote}\n\n${NOT_AN_AI}`
    : `The skill could not be expanded:\n\n${quote}\n\nWrite \`name=value\` to set a parameter. ${NOT_AN_AI}`;
}

function explainNoSkill(skills: DescribedSkill[]): string {
  if (skills.length === 0) {
    return `${NOT_AN_AI} This agent lists no skill for me to expand. Give it one that is not preloaded and ask again, or add a real model under Models.`;
  }
  const names = skills.slice(0, MAX_NAMED_SKILLS).map(({ name }) => `- \`${name}\``);
  return `${NOT_AN_AI} No skill shares a word with your message. Name one of these:\n\n${names.join("\n")}`;
}

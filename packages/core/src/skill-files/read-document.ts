// What a SKILL.md says. Many real ones break the rules, so whatever can be understood is taken.
import { badInput } from "@cadre/rules";
import { MAX_DESCRIPTION_LENGTH } from "../skills/index.ts";
import type { Stated } from "./fields.ts";
import { splitDocument } from "./front-matter.ts";
import { shortened, slugOf } from "./names.ts";
import { baseOf, folderOf, SKILL_FILE } from "./paths.ts";

/** The most that the Agent Skills rules allow. */
export const STANDARD_DESCRIPTION_LENGTH = 1_024;
const MAX_DISPLAY_NAME_LENGTH = 200;

const SWITCHES = [
  { key: "disable-model-invocation", field: "modelInvocable", meansOn: false },
  { key: "user-invocable", field: "userInvocable", meansOn: true },
] as const;

export interface Reading {
  stated: Stated;
  /** What was adjusted. */
  notes: string[];
}

export function readDocument(path: string, bytes: Buffer): Reading {
  const { keys, body, repaired } = splitDocument(bytes);
  const { name, description, ...others } = keys;
  const notes: string[] = [];
  if (baseOf(path) !== SKILL_FILE) notes.push(`The file should be named ${SKILL_FILE}.`);
  if (repaired) notes.push("Its front matter is not valid YAML. It was read with quotes added.");

  const summary = readDescription(textOf(description), notes);
  if (!body) notes.push("It has no instructions, so its description stands in for them.");
  const stated: Stated = {
    ...readName(textOf(name), baseOf(folderOf(path)), notes),
    description: summary,
    promptTemplate: body || summary,
    format: "PLAIN",
  };

  for (const { key, field, meansOn } of SWITCHES) {
    if (others[key] === undefined) continue;
    const value = booleanOf(others[key]);
    if (value === undefined) {
      notes.push(`${key} is neither true nor false, and is ignored.`);
    } else {
      stated[field] = value === meansOn;
      delete others[key];
    }
  }
  stated.frontMatter = Object.keys(others).length > 0 ? others : null;
  return { stated, notes };
}

function textOf(value: unknown): string {
  const isScalar = typeof value === "string" || typeof value === "number";
  return isScalar ? String(value).trim() : "";
}

function booleanOf(value: unknown): boolean | undefined {
  if (typeof value === "boolean") return value;
  if (/^(true|yes|on|1)$/i.test(textOf(value))) return true;
  return /^(false|no|off|0)$/i.test(textOf(value)) ? false : undefined;
}

function readDescription(description: string, notes: string[]): string {
  if (!description) throw badInput("description", "Its front matter has no description as text.");
  const kept = shortened(description, MAX_DESCRIPTION_LENGTH);
  if (kept !== description) {
    notes.push(
      `Its description was cut to ${MAX_DESCRIPTION_LENGTH.toLocaleString("en")} characters.`,
    );
  } else if (shortened(description, STANDARD_DESCRIPTION_LENGTH) !== description) {
    const limit = STANDARD_DESCRIPTION_LENGTH.toLocaleString("en");
    notes.push(`Its description is longer than the ${limit} characters allowed. It is kept whole.`);
  }
  return kept;
}

function readName(
  declared: string,
  folder: string,
  notes: string[],
): Pick<Stated, "name" | "displayName"> {
  const name = slugOf(declared) || slugOf(folder);
  if (!name) throw badInput("name", "Its front matter has no name.");
  if (!declared) {
    notes.push(`It has no name, so it takes its folder's: ${name}.`);
    return { name };
  }
  if (folder && slugOf(folder) !== name) {
    notes.push(`Its name, ${name}, differs from its folder's. The name is used.`);
  }
  if (name === declared.normalize("NFKC")) return { name };

  const displayName = shortened(
    declared.replace(/[\s\p{Cc}]+/gu, " "),
    MAX_DISPLAY_NAME_LENGTH,
  ).trim();
  notes.push(
    `"${displayName}" is not a valid name. It is named ${name}, and displayed as written.`,
  );
  return { name, displayName };
}

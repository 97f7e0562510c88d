// cadre-skill.json holds what a SKILL.md cannot. Where a SKILL.md was edited since, the edit wins.
import { badInput, Refusal, sameValue } from "@cadre/rules";
import { type Static, Type } from "typebox";
import { checkInput, Input, type Json } from "../platform/index.ts";
import { SKILL_FIELDS, type SkillContent, tidied } from "../skills/index.ts";
import { digestOf, digestsOf, fieldsIn, picked, type Stated } from "./fields.ts";
import type { Reading } from "./read-document.ts";

export const SIDECAR_FILE = "cadre-skill.json";
/** The keys that the Agent Skills rules allow beside name and description. */
export const STANDARD_KEYS = ["license", "compatibility", "metadata", "allowed-tools"];

const MAX_SIDECAR_BYTES = 8_000_000;

const { files: _, ...FIELDS } = SKILL_FIELDS;
const Strings = Type.Unsafe<Record<string, string>>({
  type: "object",
  additionalProperties: { type: "string" },
});

const Sidecar = Input({
  version: Type.Literal(1),
  skill: Input(Type.Partial(Type.Object(FIELDS)).properties),
  /** Digests of what the SKILL.md said when it was exported. */
  exported: Strings,
  /** The true paths of files that were exported under others. */
  paths: Strings,
});
export type Sidecar = Static<typeof Sidecar>;

/** `stated` is what the exported SKILL.md says by itself. */
export function writeSidecar(
  content: SkillContent,
  stated: Stated,
  paths: Sidecar["paths"],
): Buffer {
  const fields = fieldsIn(content).filter((field) => {
    if (field === "promptTemplate" && content.format === "TEMPLATE") return true;
    return field !== "files" && !sameValue(content[field], stated[field]);
  });
  const sidecar = {
    version: 1,
    skill: picked(content, fields),
    exported: digestsOf(stated),
    paths,
  };
  return Buffer.from(`${JSON.stringify(sidecar, null, 2)}\n`);
}

export function readSidecar(bytes: Buffer): Sidecar {
  if (bytes.length > MAX_SIDECAR_BYTES) {
    const message = `Its ${SIDECAR_FILE} is larger than ${MAX_SIDECAR_BYTES / 1e6} MB.`;
    throw new Refusal("LIMIT_EXCEEDED", message);
  }
  try {
    const sidecar: unknown = JSON.parse(new TextDecoder().decode(bytes));
    checkInput(Sidecar, sidecar);
    return sidecar as Sidecar;
  } catch (error) {
    const cause = error instanceof Refusal ? error.message : "It is not JSON.";
    throw badInput("file", `Its ${SIDECAR_FILE} cannot be used. ${cause}`);
  }
}

export function withSidecar({ stated, notes }: Reading, { skill, exported }: Sidecar): Reading {
  const kept = tidied(skill);
  const edited = fieldsIn(stated).filter((field) => digestOf(stated[field]) !== exported[field]);
  const merged = { ...stated, ...kept, ...picked(stated as SkillContent, edited) };

  if (edited.includes("frontMatter")) {
    const unwritten = Object.entries(kept.frontMatter ?? {}).filter(
      ([key]) => !STANDARD_KEYS.includes(key),
    );
    const frontMatter: Json = { ...Object.fromEntries(unwritten), ...stated.frontMatter };
    merged.frontMatter = Object.keys(frontMatter).length > 0 ? frontMatter : null;
  }

  const hasTemplate = kept.promptTemplate !== undefined && !edited.includes("promptTemplate");
  if (kept.format !== "TEMPLATE" || hasTemplate) return { stated: merged, notes };
  const note = `Its body is not the one exported, so it is taken as plain text, without the template and parameters in ${SIDECAR_FILE}.`;
  return {
    stated: { ...merged, format: "PLAIN", configSchema: null, defaultConfig: null },
    notes: [...notes, note],
  };
}

// What a skill is made of, as the server and the web app both know it.

export const ENFORCEMENTS = ["WARNING", "STRICT"] as const;
export const SKILL_FORMATS = ["TEMPLATE", "PLAIN"] as const;
export const RESOURCE_TYPES = ["KG_NODE", "MEMORY", "CORPUS", "URL", "INLINE", "FILE"] as const;

export type Enforcement = (typeof ENFORCEMENTS)[number];
export type SkillFormat = (typeof SKILL_FORMATS)[number];
export type ResourceType = (typeof RESOURCE_TYPES)[number];

export interface SkillResource {
  type: ResourceType;
  /** An id, an address or a path. For INLINE it is the text itself. */
  ref: string;
  title: string;
  /** A lazy one is only named when its skill is expanded. */
  lazy: boolean;
}

export interface SkillFile {
  path: string;
  /** SHA-256, in hex. */
  hash: string;
  size: number;
}

export interface TriggerCase {
  request: string;
  shouldPick: boolean;
}

export interface Bundle {
  resources: readonly SkillResource[];
  files: readonly Pick<SkillFile, "path">[];
}

/** Those listed, and then each bundled file that none of them names. */
export function allResources({ resources, files }: Bundle): SkillResource[] {
  const named = new Set(resources.filter(({ type }) => type === "FILE").map(({ ref }) => ref));
  const unnamed = files
    .filter(({ path }) => !named.has(path))
    .map(({ path }): SkillResource => ({ type: "FILE", ref: path, title: path, lazy: true }));
  return [...resources, ...unnamed];
}

/** Why a bundled file cannot have this path, which must be safe to unpack anywhere. */
export function filePathProblem(path: string): string | undefined {
  if (/[\\\p{Cc}]/u.test(path)) return "must hold no backslash or control character";
  if (/^[a-z]:/i.test(path) || path.split("/").some((step) => /^\.{0,2}$/.test(step))) {
    return "must lie inside the skill's folder, like references/guide.md";
  }
  return /(^|\/)skill\.md$/i.test(path) ? "would make it a skill of its own" : undefined;
}

/** Of a file to import, and of all that it unpacks to. */
export const MAX_IMPORT_BYTES = 256_000_000;

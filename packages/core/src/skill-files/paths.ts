// The names of files, as the systems that make zips write them.

export const SKILL_FILE = "SKILL.md";
const DEPENDENCIES = "node_modules";

const MAX_PATH_LENGTH = 1_024;
const MAX_DEPTH = 40;
const CLUTTER = /(^|\/)(__MACOSX|\.git|\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)(\/|$)/i;

export function escapes(path: string): boolean {
  return /^[\\/]|^[a-z]:|(^|[\\/])\.\.([\\/]|$)/i.test(path);
}

/** Windows writes backslashes, and macOS writes an accent apart from its letter. */
export function cleanPath(path: string): string {
  const steps = path.normalize("NFC").split(/[\\/]/);
  return steps.filter((step) => step !== "" && step !== ".").join("/");
}

/** What an operating system or git leaves in a folder. Nobody misses it. */
export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

/** The node_modules folder that this is, or is in. */
export function dependenciesOf(path: string): string | undefined {
  const steps = path.split("/");
  const index = steps.indexOf(DEPENDENCIES);
  return index < 0 ? undefined : steps.slice(0, index + 1).join("/");
}

export function isUnusable(path: string): boolean {
  return (
    path.length > MAX_PATH_LENGTH || path.split("/").length > MAX_DEPTH || /\p{Cc}/u.test(path)
  );
}

/** A bundled file of this path comes out of a zip under the same path. */
export function survivesZip(path: string): boolean {
  const isLeftOut =
    isClutter(path) || isUnusable(`skill/${path}`) || dependenciesOf(path) !== undefined;
  return !isLeftOut && cleanPath(path) === path;
}

/** Empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function baseOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function isSkillFile(path: string): boolean {
  return baseOf(path).toLowerCase() === SKILL_FILE.toLowerCase();
}

// Where a skill was imported from, and how the next import finds it again.
import { nameKeyOf } from "../sharing/index.ts";
import type { Skill } from "../skills/index.ts";
import type { Digests, Field } from "./fields.ts";
import { slugOf } from "./names.ts";
import { baseOf, folderOf } from "./paths.ts";

export type Origin = {
  /** These two are of the first import, and are what makes it the same skill. */
  declaredName: string;
  place: string;
  /** Its name in Cadre when it was last imported. It differs when the declared one was taken. */
  givenName: string;
  path: string;
  /** Hashes of the original bytes, which are stored with the skill's files. */
  document: string;
  sidecar: string | undefined;
  executables: string[];
  /** What the SKILL.md spoke of. */
  documentFields: Field[];
  /** Of the values that imports have set. */
  digests: Digests;
};

export type Held = Pick<Skill, "id" | "name" | "format" | "origin">;

export function originOf({ origin }: Held): Origin | undefined {
  return (origin ?? undefined) as Origin | undefined;
}

type Test = (coming: Origin, held: Held) => boolean;

const isTopLevel: Test = ({ place }) => !place.includes("/");
const hasSameBytes: Test = ({ document }, held) => originOf(held)?.document === document;
const hasItsFolder: Test = ({ path }, { name }) => baseOf(folderOf(path)) === slugOf(name);
const hasItsName: Test = ({ declaredName }, { name }) =>
  nameKeyOf(name) === nameKeyOf(declaredName);

export const hasSamePlace: Test = ({ place, path }, held) => {
  const origin = originOf(held);
  return origin !== undefined && (origin.place === place || origin.path === path);
};

/** A template written in Cadre is replaced only by an export, never by a stranger of its name. */
const mayReplace: Test = ({ sidecar }, held) =>
  Boolean(sidecar || held.origin || held.format === "PLAIN");

/** The surest first. They matter only among namesakes. */
const MATCHES: Test[][] = [
  [hasSameBytes, hasSamePlace],
  [hasSameBytes, isTopLevel, hasItsFolder],
  [hasSameBytes, isTopLevel],
  [hasSamePlace],
  [isTopLevel, hasItsFolder],
  [isTopLevel, hasItsName],
  [isTopLevel],
];

/** Compared with no more than this, so that a zip of namesakes cannot take quadratic time. */
const MAX_NAMESAKES = 50;

/** Which of the person's skills each incoming one is. No skill is matched twice. */
export function match(incoming: readonly Origin[], held: readonly Held[]): Map<Origin, Held> {
  const index = new Map<string, Held[]>();
  for (const skill of held) {
    const { declaredName = skill.name, place } = originOf(skill) ?? {};
    const keys = [nameKeyOf(skill.name), nameKeyOf(declaredName), placeKey(declaredName, place)];
    for (const key of new Set(keys)) {
      const namesakes = index.get(key) ?? [];
      if (namesakes.length < MAX_NAMESAKES) index.set(key, [...namesakes, skill]);
    }
  }

  const matches = new Map<Origin, Held>();
  const claimed = new Set<Held>();
  for (const tests of MATCHES) {
    for (const coming of incoming.filter((origin) => !matches.has(origin))) {
      const { declaredName, place, path } = coming;
      const keys = [placeKey(declaredName, place), nameKeyOf(declaredName)];
      // An export puts a skill that was given another name in a folder of that name.
      const exported = index.get(baseOf(folderOf(path))) ?? [];
      const found = [
        ...keys.flatMap((key) => index.get(key) ?? []),
        ...exported.filter((skill) => originOf(skill)?.declaredName === declaredName),
      ].find(
        (skill) =>
          !claimed.has(skill) && [mayReplace, ...tests].every((test) => test(coming, skill)),
      );
      if (!found) continue;
      matches.set(coming, found);
      claimed.add(found);
    }
  }
  return matches;
}

function placeKey(name: string, place: string | undefined): string {
  return `${nameKeyOf(name)}/${place}`;
}

// Test requests are typed as two lists, with one request on each line.

export interface Case {
  request: string;
  shouldPick: boolean;
}

export interface Lists {
  shouldPick: string;
  shouldNotPick: string;
}

export const SIDES = ["shouldPick", "shouldNotPick"] as const;

/** Stands for a line break inside one request, which the API can store. */
const BREAK = "↵";

export function listsOf(cases: readonly Case[]): Lists {
  const list = (wanted: boolean): string =>
    cases
      .filter(({ shouldPick }) => shouldPick === wanted)
      .map(({ request }) => request.replace(/\r\n?|\n/g, BREAK))
      .join("\n");
  return { shouldPick: list(true), shouldNotPick: list(false) };
}

export function requestsIn(list: string): string[] {
  const requests = list.split("\n").map((line) => line.replaceAll(BREAK, "\n").trim());
  return [...new Set(requests.filter(Boolean))];
}

export function casesOf(lists: Lists): Case[] {
  return SIDES.flatMap((side) =>
    requestsIn(lists[side]).map((request) => ({ request, shouldPick: side === "shouldPick" })),
  );
}

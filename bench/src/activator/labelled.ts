// Scores the search on a labelled set, whose entries become the skills of one agent.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { CREATE_AGENT, CREATE_SKILL } from "../targets/cadre-operations.ts";
import type { Described } from "./catalogue.ts";

const MATCHES = `query ($agentId: ID!, $request: String!) {
  capabilityMatches(agentId: $agentId, request: $request, first: 5) { chosen reference { id } }
}`;

export type Ask = <Field = { id: string }>(query: string, variables?: object) => Promise<Field>;

export interface LabelledSet {
  tools: Described[];
  queries: { query: string; tool: string }[];
}

export interface Quality {
  queries: string;
  count: number;
  recallAt5: number;
  activating: number;
  rightAmongActivated: number;
}

interface Outcome {
  found: boolean;
  activates: boolean;
  activatesRight: boolean;
}

export async function readLabelled(folder: string): Promise<LabelledSet> {
  const read = (name: string) => readFile(join(folder, name), "utf8");
  const lines = (await read("queries.jsonl")).trim().split("\n");
  return {
    tools: JSON.parse(await read("tools.json")),
    queries: lines.map((line) => JSON.parse(line)),
  };
}

export async function scoreLabelled(ask: Ask, { tools, queries }: LabelledSet): Promise<Quality[]> {
  const ids = new Map<string, string>();
  for (const { name, description } of tools) {
    const input = { name: name.replace(/[^\w-]+/g, "_"), description, promptTemplate: "Do it." };
    ids.set(name, (await ask(CREATE_SKILL, { input })).id);
  }
  const context = { skills: { set: [...ids.values()] }, mcpServers: { reset: "NONE" } };
  const agent = await ask(CREATE_AGENT, { input: { name: "labelled", context } });

  const outcomes: Outcome[] = [];
  for (const { query, tool } of queries) {
    type Match = { chosen: boolean; reference: { id: string } };
    const matches = await ask<Match[]>(MATCHES, { agentId: agent.id, request: query });
    const right = matches.find(({ reference }) => reference.id === ids.get(tool));
    outcomes.push({
      found: Boolean(right),
      activates: matches.some(({ chosen }) => chosen),
      activatesRight: Boolean(right?.chosen),
    });
  }
  const everyOther = (first: number) => outcomes.filter((_, line) => line % 2 === first);
  return [
    qualityOf("all", outcomes),
    qualityOf("odd lines", everyOther(0)),
    qualityOf("even lines", everyOther(1)),
  ];
}

function qualityOf(queries: string, outcomes: Outcome[]): Quality {
  const count = (trait: keyof Outcome) => outcomes.filter((outcome) => outcome[trait]).length;
  return {
    queries,
    count: outcomes.length,
    recallAt5: count("found") / outcomes.length,
    activating: count("activates") / outcomes.length,
    rightAmongActivated: count("activatesRight") / count("activates"),
  };
}

import { expect, test } from "vitest";
import { agentPatch, blankAgent } from "./values.ts";

const item = (id) => ({ id, name: id, description: "", enabled: true, trashed: false });
const listOf = (...ids) => ({ mode: "list", items: ids.map(item), except: [] });
const base = { ...blankAgent, skills: listOf("a", "b"), preloadSkills: listOf("a") };

test("a new name is all that a rename sends", () => {
  expect(JSON.stringify(agentPatch(base, { ...base, name: "Help" }))).toBe('{"name":"Help"}');
});

test("removing a preloaded skill does not write the preloads, which a grant may not cover", () => {
  const { context } = agentPatch(base, { ...base, skills: listOf("b") });
  expect(context).toEqual({ skills: { remove: ["a"] } });
});

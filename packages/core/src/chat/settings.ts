// What a person sets for a conversation is a part of their message, so each branch has its own.
import type { Message, Pin, SettingsPart } from "@cadre/agent-loop";
import { badInput } from "@cadre/rules";
import { type PlanRequest, planRun } from "../agents/index.ts";
import type { Platform } from "../platform/index.ts";

const NO_SETTINGS: SettingsPart = { type: "settings", pins: [] };

export function settingsOf(path: readonly Message[]): SettingsPart {
  const latest = path.findLast(({ parts }) => parts.at(-1)?.type === "settings");
  return (latest?.parts.at(-1) as SettingsPart | undefined) ?? NO_SETTINGS;
}

export function planRequestOf(
  { userId, agentId, draft }: PlanRequest,
  path: readonly Message[],
): PlanRequest {
  return { userId, agentId, draft, pins: settingsOf(path).pins.map(({ id }) => id) };
}

/** A pin that was there may stay although it no longer works; a new one must. */
export async function changedSettings(
  platform: Platform,
  request: PlanRequest,
  path: readonly Message[],
  pinIds: readonly string[],
): Promise<SettingsPart> {
  const before = settingsOf(path);
  const { agent } = await planRun(platform, request);
  const pins = [...new Set(pinIds)].map((id): Pin => {
    const skill = agent.pinnableSkills.find((pinnable) => pinnable.id === id);
    if (skill) return { id, kind: "SKILL", name: skill.name };
    const kept = before.pins.find((pin) => pin.id === id);
    if (!kept) throw badInput("pins", "One of the pins is not available with this agent.");
    return kept;
  });
  return { ...before, pins };
}

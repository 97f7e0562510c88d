import type { CallOutcome } from "@cadre/agent-loop";
import type { EffectiveAgent, ToolManifest, ToolsetManifest } from "@cadre/rules";
import { type Actor, type Json, perPlatform, type Platform } from "../platform/index.ts";
import type { Answer } from "./requests.ts";

/** A run as it stands at one moment: for whom, and with what. */
export interface RunContext {
  platform: Platform;
  actor: Actor;
  agent: EffectiveAgent<Tool>;
}

export interface ToolContext extends RunContext {
  /** What the person has said to this very call. */
  answers: readonly Answer[];
}

/** Its methods get arguments that fit `parameters`. A Refusal that they throw is read by the model. */
export interface Tool extends ToolManifest {
  /** What the call would do, for the person who is asked to approve it. */
  summarize?(input: Json, context: ToolContext): Promise<string>;
  run(input: Json, context: ToolContext): Promise<string | CallOutcome>;
}

export type Toolset = ToolsetManifest<Tool>;

/** Filled once, where the server is put together. */
export const installedToolsets = perPlatform((): Toolset[] => []);

export function installedTools(platform: Platform): Tool[] {
  return installedToolsets(platform).flatMap(({ tools }) => tools);
}

import type { EffectiveAgent, ToolManifest, ToolsetManifest } from "@cadre/rules";
import { type Actor, type Json, perPlatform, type Platform } from "../platform/index.ts";

/** A run as it stands at one moment: for whom, and with what. */
export interface ToolContext {
  platform: Platform;
  actor: Actor;
  agent: EffectiveAgent<Tool>;
}

export interface Tool extends ToolManifest {
  /** Gets arguments that fit `parameters`. A Refusal that it throws is read by the model. */
  run(input: Json, context: ToolContext): Promise<string>;
}

export type Toolset = ToolsetManifest<Tool>;

/** Filled once, where the server is put together. */
export const installedToolsets = perPlatform((): Toolset[] => []);

export function installedTools(platform: Platform): Tool[] {
  return installedToolsets(platform).flatMap(({ tools }) => tools);
}

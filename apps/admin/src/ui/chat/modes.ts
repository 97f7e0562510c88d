import type { Activation, AgentMode } from "./generated/graphql.ts";

/** A mode and an activation as one choice, since activation means nothing in chat mode. */
export type Mode = Activation | "CHAT";

interface ModeSettings {
  mode: AgentMode;
  activation: Activation;
}

export const MODE_SETTINGS: Record<Mode, ModeSettings> = {
  AUTO: { mode: "AGENT", activation: "AUTO" },
  MANUAL: { mode: "AGENT", activation: "MANUAL" },
  CHAT: { mode: "CHAT", activation: "AUTO" },
};

export function modeOf({ mode, activation }: ModeSettings): Mode {
  return mode === "CHAT" ? "CHAT" : activation;
}

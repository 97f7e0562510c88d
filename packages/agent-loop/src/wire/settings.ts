import type { JsonObject } from "../json.ts";
import type { Endpoint } from "./endpoint.ts";
import type { Deadlines } from "./watchdog.ts";

export const WIRES = ["CHAT_COMPLETIONS", "RESPONSES"] as const;
export const OUTPUT_CAP_FIELDS = ["MAX_TOKENS", "MAX_COMPLETION_TOKENS"] as const;

/** Cadre writes these itself, or could not read the answer if they were set. */
export const RESERVED_BODY_FIELDS: readonly string[] = [
  "background",
  "conversation",
  "input",
  "instructions",
  "messages",
  "model",
  "n",
  "previous_response_id",
  "store",
  "stream",
  "tools",
];

/** What an admin may say about one model. What is unset is not sent. */
export interface ModelSettings {
  /** Unset, chat completions, until the provider asks for the other. */
  wire?: (typeof WIRES)[number];
  contextWindow?: number;
  maxOutputTokens?: number;
  /** For chat completions. */
  outputCapField?: (typeof OUTPUT_CAP_FIELDS)[number];
  temperature?: number;
  reasoningEffort?: string;
  takesImages?: boolean;
  extraBody?: JsonObject;
}

export interface ModelOptions extends Endpoint, ModelSettings {
  id: string;
  name: string;
  deadlines?: Deadlines;
}

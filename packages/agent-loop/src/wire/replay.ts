// What the wires keep in a part's `replay`. Stored, so it changes only with a migration.
import type { JsonObject } from "../json.ts";
import type { Message } from "../messages.ts";

export type ReasoningField = "reasoning_content" | "reasoning";

/** One output item of a response. The words of messages and calls are in the parts. */
export type OutputOutline =
  | {
      type: "reasoning";
      id: string;
      summary: unknown;
      content?: unknown;
      encrypted_content?: string;
    }
  | { type: "message"; id: string; phase?: string; length: number }
  | { type: "function_call"; id: string };

/** All but `extra` are on the first part that is not text, or else on the first of all. */
export type WireReplay = {
  /** The field that the reasoning's text came in. */
  field?: ReasoningField;
  /** OpenRouter's `reasoning_details`. */
  details?: JsonObject[];
  /** On a call: its `extra_content`, where Gemini puts a signature. */
  extra?: JsonObject;
  /** A response's output, in order. */
  output?: OutputOutline[];
};

export function replayOf({ parts }: Message): WireReplay {
  let replay: WireReplay = {};
  for (const part of parts) if ("replay" in part) replay = { ...part.replay, ...replay };
  return replay;
}

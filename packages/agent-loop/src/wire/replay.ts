// What this wire keeps in a part's `replay`. Stored, so it changes only with a migration.
import type { JsonObject } from "../json.ts";

export type ReasoningField = "reasoning_content" | "reasoning";

export type WireReplay = {
  /** On the first reasoning part: the field that its text came in. */
  field?: ReasoningField;
  /** OpenRouter's `reasoning_details`: on the first reasoning part, or else on the first call. */
  details?: JsonObject[];
  /** On a call: its `extra_content`, where Gemini puts a signature. */
  extra?: JsonObject;
};

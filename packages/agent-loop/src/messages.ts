// What a conversation is made of. These shapes are stored, so they change only with a migration.

/** What a provider wants back, unchanged, when it sees its own message again. */
export type Replay = Record<string, unknown>;

export interface TextPart {
  type: "text";
  text: string;
  replay?: Replay;
}

export interface ReasoningPart {
  type: "reasoning";
  text: string;
  replay?: Replay;
}

export interface CallPart {
  type: "call";
  /** Unique within its run. */
  id: string;
  name: string;
  /** As the model wrote them: not always JSON. */
  arguments: string;
  replay?: Replay;
}

export interface ResultPart {
  type: "result";
  callId: string;
  ok: boolean;
  text: string;
  /** It holds instructions, so it is never shortened. */
  lasting?: true;
  /** The ids of tools that are offered from here on. */
  activated?: readonly string[];
  /** What the tool gave beside its text, such as a screenshot. */
  files?: readonly FilePart[];
}

/** The call waits for a person. Its result comes in a later message. */
export interface RequestPart {
  type: "request";
  callId: string;
  requestId: string;
}

export interface Pin {
  id: string;
  kind: "SKILL" | "TOOL" | "CONVERSATION";
  name: string;
}

/** What the person has set for the conversation, from this message on. No model reads it. */
export interface SettingsPart {
  type: "settings";
  mode?: "AGENT" | "CHAT";
  activation?: "AUTO" | "MANUAL";
  pins: readonly Pin[];
}

export interface FilePart {
  type: "file";
  hash: string;
  name: string;
  mediaType: string;
  /** In bytes. */
  size?: number;
}

/** The last part of the first reply after a compaction. Later requests start from it. */
export interface SummaryPart {
  type: "summary";
  text: string;
  /** How many messages before its own are still sent whole. It stands for all earlier ones. */
  kept: number;
}

export type Part =
  | TextPart
  | ReasoningPart
  | CallPart
  | ResultPart
  | RequestPart
  | SettingsPart
  | FilePart
  | SummaryPart;

/** Never changed once made, so whatever is derived from one may be cached by its identity. */
export interface Message {
  role: "user" | "assistant" | "tool";
  parts: readonly Part[];
  /** The `id` of the model that wrote it. */
  model?: string | null;
}

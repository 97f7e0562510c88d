// The one interface behind which every wire format sits.
import type {
  CallPart,
  FilePart,
  Message,
  ReasoningPart,
  SummaryPart,
  TextPart,
} from "./messages.ts";

export interface ToolSpec {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: object;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  cachedTokens: number;
  /** True when the provider reported none and the counts come from the text's length. */
  estimated: boolean;
}

/** Undefined for a file that is gone. */
export type LoadFile = (part: FilePart) => Promise<Uint8Array | undefined>;

export interface ModelRequest {
  system: string;
  tools: readonly ToolSpec[];
  messages: readonly Message[];
  /** The whole stored path, where `messages` starts from a summary of it. */
  path?: readonly Message[];
  /** Without it, files are only named. */
  loadFile?: LoadFile;
  signal: AbortSignal;
  onDelta: (type: "text" | "reasoning", text: string) => void;
}

export interface LeftOutTool {
  name: string;
  reason: string;
}

export interface Reply {
  /** The `id` of the model that wrote it, which after a fallback is not the one that was asked. */
  modelId: string;
  /** The deltas in order, with neighbours of one type joined; the calls; the loop's summary. */
  parts: (TextPart | ReasoningPart | CallPart | SummaryPart)[];
  /** "length": the provider's output cap cut it short, and it holds no calls. */
  finish: "complete" | "length";
  usage: Usage;
  /** The provider's own word for how it ended. */
  finishReason?: string;
  /** From the request to the first piece of text, reasoning or a call. */
  firstTokenMs?: number;
  /** Tools that the model was not offered, since no provider would take them. */
  leftOutTools?: readonly LeftOutTool[];
}

export interface Embedder {
  /** Vectors compare only with others of the same id. */
  id: string;
  /** One vector for each text, all of one length. Rejects with a ModelError or the signal's reason. */
  embed(texts: readonly string[], signal: AbortSignal): Promise<Float32Array[]>;
}

/** What was changed for a model by itself, and an admin should know. */
export type Adaptation = "USES_RESPONSES" | "REASONING_OFF";

export interface Model {
  id: string;
  /** In tokens. Unset, a conversation is compacted only once the provider has refused it. */
  contextWindow?: number;
  maxOutputTokens?: number;
  /** Who takes over when this one keeps failing. */
  fallback?: () => Model;
  /** Rejects with a ModelError, or with the signal's reason. */
  reply(request: ModelRequest): Promise<Reply>;
}

/** One request to a model as it really went, be it a retry, a fallback or a summary. */
export interface ModelCall extends Pick<
  Reply,
  "modelId" | "usage" | "finishReason" | "firstTokenMs" | "leftOutTools"
> {
  purpose: "reply" | "summary";
  request: Pick<ModelRequest, "system" | "tools" | "messages">;
  /** Whether its messages start from a summary. */
  compacted: boolean;
  startedAt: Date;
  milliseconds: number;
  /** Unset when it gave a reply. */
  error?: { code: ModelErrorCode | "STOPPED"; message: string };
}

export type ModelErrorCode =
  | "MODEL_UNREACHABLE"
  | "MODEL_TIMEOUT"
  | "MODEL_CUT_OFF"
  | "MODEL_AUTH"
  | "MODEL_RATE_LIMITED"
  | "MODEL_QUOTA"
  | "MODEL_CONTEXT_FULL"
  | "MODEL_REFUSED"
  | "MODEL_EMPTY"
  | "MODEL_ERROR";

/** Its message is fit to show to whoever is chatting: it holds no key and no address. */
export class ModelError extends Error {
  readonly code: ModelErrorCode;
  readonly retryable: boolean;
  readonly retryAfterMs: number | undefined;

  constructor(
    code: ModelErrorCode,
    message: string,
    options: { retryable?: boolean; retryAfterMs?: number; cause?: unknown } = {},
  ) {
    super(message, { cause: options.cause });
    this.code = code;
    this.retryable = options.retryable ?? false;
    this.retryAfterMs = options.retryAfterMs;
  }
}

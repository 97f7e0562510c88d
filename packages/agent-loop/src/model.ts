// The one interface behind which every wire format sits.
import type { CallPart, Message, ReasoningPart, TextPart } from "./messages.ts";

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

export interface ModelRequest {
  system: string;
  tools: readonly ToolSpec[];
  messages: readonly Message[];
  signal: AbortSignal;
  onDelta: (type: "text" | "reasoning", text: string) => void;
}

export interface Reply {
  /** The deltas in their order, with neighbours of one type joined, and then the calls. */
  parts: (TextPart | ReasoningPart | CallPart)[];
  /** "length": the provider's output cap cut it short, and it holds no calls. */
  finish: "complete" | "length";
  usage: Usage;
}

export interface Model {
  id: string;
  /** Rejects with a ModelError, or with the signal's reason. */
  reply(request: ModelRequest): Promise<Reply>;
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

// The ways in which a run ends without a whole answer.
import { type LoopOutcome, ModelError } from "@cadre/agent-loop";
import { Refusal } from "@cadre/rules";
import type { Logger } from "pino";
import type { RunError, RunStatus } from "./entities.ts";

export const CANCELLED: RunError = { code: "CANCELLED", message: "The run was stopped." };

export const INTERRUPTED: RunError = {
  code: "INTERRUPTED",
  message: "The server stopped before the answer was finished.",
};

export const EXPIRED: RunError = {
  code: "EXPIRED",
  message: "The agent waited for an answer, and none came in time.",
};

const ROUND_LIMIT: RunError = {
  code: "ROUND_LIMIT",
  message: "The agent used all its tool rounds without finishing.",
};

const OUTPUT_LIMIT: RunError = {
  code: "OUTPUT_LIMIT",
  message: "The answer was cut short by the model's limit on output.",
};

const INTERNAL: RunError = {
  code: "INTERNAL",
  message: "The run failed on the server. Its log has the cause.",
};

export function stillAnswering(): Refusal {
  const message =
    "This conversation is still answering, or waits for your answer. Let it finish, or stop it, and try again.";
  return new Refusal("CONFLICT", message);
}

export function statusOf(error: RunError | null): RunStatus {
  if (!error) return "DONE";
  return error.code === CANCELLED.code ? "CANCELLED" : "FAILED";
}

export function errorOfOutcome({
  type,
  reply,
}: Extract<LoopOutcome, { reply: unknown }>): RunError | null {
  if (type === "round-limit") return ROUND_LIMIT;
  return reply.finish === "length" ? OUTPUT_LIMIT : null;
}

export function errorOfFailure(failure: unknown, log: Logger): RunError {
  if (failure instanceof ModelError) return { code: failure.code, message: failure.message };
  if (failure instanceof Refusal) {
    return failure.code === "UNAVAILABLE"
      ? { code: failure.code, message: failure.message }
      : { code: "FORBIDDEN", message: "You may no longer use this agent." };
  }
  log.error({ err: failure }, "A run failed");
  return INTERNAL;
}

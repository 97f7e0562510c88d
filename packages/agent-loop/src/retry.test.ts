import { expect, test } from "vitest";
import { ModelError } from "./model.ts";
import { retryDelay } from "./retry.ts";

function delays(retryAfterMs) {
  const error = new ModelError("MODEL_RATE_LIMITED", "", { retryable: true, retryAfterMs });
  return Array.from({ length: 200 }, () => retryDelay(error, 1_000));
}

test("waits are spread around the planned delay", () => {
  const waits = delays(undefined);
  expect(new Set(waits).size).toBeGreaterThan(1);
  expect(Math.min(...waits)).toBeGreaterThanOrEqual(750);
  expect(Math.max(...waits)).toBeLessThanOrEqual(1_250);
});

test("a wait is never shorter than the provider asked", () => {
  const waits = delays(30_000);
  expect(Math.min(...waits)).toBeGreaterThanOrEqual(30_000);
  expect(Math.max(...waits)).toBeLessThanOrEqual(30_500);
});

test("a provider that asks for more than 30 seconds gets no retry", () => {
  expect(new Set(delays(30_001))).toEqual(new Set([undefined]));
});

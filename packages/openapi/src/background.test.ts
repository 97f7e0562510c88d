import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { readInBackground } from "./background.ts";
import { readDescription } from "./description.ts";
import { OpenApiError } from "./error.ts";

const TEXT = "openapi: 3.1.0\npaths: { /pets: { get: {} } }";
const ADDRESS = "https://example.com/openapi.yaml";

test("other work goes on while a description is read, and a refused one holds up no other", async () => {
  // As under `node --watch`, with which a worker sends messages of Node's own.
  vi.stubEnv("WATCH_REPORT_DEPENDENCIES", "1");
  onTestFinished(() => void vi.unstubAllEnvs());
  const refused = readInBackground("<html>").catch((error) => error);
  const reading = readInBackground(TEXT, ADDRESS);

  expect(await Promise.race([refused, reading, nextTurn("other work")])).toBe("other work");
  expect(await refused).toBeInstanceOf(OpenApiError);
  expect(await reading).toEqual(readDescription(TEXT, ADDRESS));
});

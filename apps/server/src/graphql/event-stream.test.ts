import { stalls } from "@cadre/testkit/model-server";
import { expect, vi } from "vitest";
import { runner } from "@cadre/core/chat";
import { test } from "../testing/fixtures.ts";

function subscribes({ url, headers }, run, accept, signal?) {
  return fetch(`${url}/graphql`, {
    method: "POST",
    headers: { ...headers, accept, "content-type": "application/json" },
    body: JSON.stringify({ query: `subscription { runEvents(runId: "${run.id}") { cursor } }` }),
    signal,
  });
}

test("a listener that hangs up, or cannot take a stream, is forgotten", async ({
  cadre,
  owner,
  model,
}) => {
  model.script(stalls("Hello"));
  const run = await owner.sends(await owner.createsAgent({ model: model.reference }), "Go");
  await expect.poll(() => model.requests).toHaveLength(1);
  const stoppedListening = vi.fn();
  vi.spyOn(runner(cadre.platform).find(run.id).feed, "listen").mockReturnValue(stoppedListening);
  const hangUp = new AbortController();

  const response = await subscribes(owner, run, "text/event-stream", hangUp.signal);
  expect(response.headers.get("x-accel-buffering")).toBe("no");
  expect(stoppedListening).not.toHaveBeenCalled();
  hangUp.abort();
  await expect.poll(() => stoppedListening).toHaveBeenCalled();

  stoppedListening.mockClear();
  expect((await subscribes(owner, run, "application/json")).status).toBe(406);
  expect(stoppedListening).toHaveBeenCalled();
});

import { expect, onTestFinished, test } from "vitest";
import { held, says, startModelServer } from "./model-server.ts";

async function scripted(...steps) {
  const server = await startModelServer();
  onTestFinished(() => server.close());
  server.script(...steps);
  const body = JSON.stringify({ model: "m", messages: [{ role: "user", content: "Hello" }] });
  const post = () => fetch(`${server.baseUrl}/chat/completions`, { method: "POST", body });
  return { server, post };
}

test("a call without a step gets a 400 and is reported", async () => {
  const { server, post } = await scripted();
  expect((await post()).status).toBe(400);
  expect(() => server.assertComplete()).toThrow(/Call 1 had no step.*Hello/);
});

test("a step is reported until it has been used", async () => {
  const { server, post } = await scripted(says("Hi"));
  expect(() => server.assertComplete()).toThrow("Steps never called: 1");
  expect(await (await post()).text()).toMatch(/"content":"Hi".*data: \[DONE\]\n\n$/s);
  expect(() => server.assertComplete()).not.toThrow();
  expect(await server.requests[0].closed).toBe(false);
});

test("a held step cannot be driven before its call", () => {
  expect(() => held().say("Hi")).toThrow("await its `started` first");
});

import { getEventListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fails, held, says, sseEvent, stalls, startModelServer } from "@cadre/testkit/model-server";
import { afterEach, describe, expect, test, vi } from "vitest";
import { textOf } from "../parts.ts";
import { API_KEY, chunk, failureOf, provider, serve } from "../testing.ts";
import { Watchdog } from "./watchdog.ts";

const HI = sseEvent(chunk({ content: "Hi" }));
const askAt = async (baseUrl) => (await provider([], { baseUrl })).ask();

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

describe("stopping", () => {
  const reason = { stopped: true };

  test("a request that is already stopped is not sent", async () => {
    const { ask } = await provider([]);
    await expect(ask({ signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  });

  test("stopping before the headers hangs up", async () => {
    const controller = new AbortController();
    const { ask, server } = await provider([{ play: () => controller.abort(reason) }]);
    await expect(ask({ signal: controller.signal })).rejects.toBe(reason);
    expect(await server.requests[0].closed).toBe(true);
  });

  test("stopping in mid-reply hangs up, and no delta follows", async () => {
    const controller = new AbortController();
    const { ask, server } = await provider([{ play: (_, response) => response.write(HI + HI) }]);
    const onDelta = vi.fn(() => controller.abort(reason));
    await expect(ask({ signal: controller.signal, onDelta })).rejects.toBe(reason);
    expect(await server.requests[0].closed).toBe(true);
    expect(onDelta).toHaveBeenCalledOnce();
  });

  test("stopping one reply leaves another on the same model alone", async () => {
    const [first, second] = [held(), held()];
    const controller = new AbortController();
    const { ask } = await provider([first, second]);
    const stopped = ask({ signal: controller.signal });
    await first.started;
    const other = ask();
    await second.started;
    controller.abort(reason);
    await expect(stopped).rejects.toBe(reason);
    second.say("Hi");
    second.finish();
    expect(textOf(await other)).toBe("Hi");
  });
});

describe("deadlines", () => {
  const pingsAfter = (text) => ({
    play(_request, response) {
      response.write(text);
      const pings = setInterval(() => response.write(`: ping\n\n${sseEvent(chunk({}))}`), 5);
      response.on("close", () => clearInterval(pings));
    },
  });

  test.for([
    ["no headers", { play() {} }],
    ["only the role", stalls()],
    ["only keep-alives", pingsAfter("\n")],
  ])("a provider that sends %s times out for good", async ([, step]) => {
    const deadlines = { firstTokenMs: 500, idleMs: 60_000 };
    const { ask, server } = await provider([step], { deadlines });
    expect(await failureOf(ask())).toMatchObject({
      code: "MODEL_TIMEOUT",
      message: "The provider did not start to answer within 0.5 s.",
      retryable: false,
    });
    expect(await server.requests[0].closed).toBe(true);
  });

  test("a reply that stalls times out in spite of keep-alives, and may be retried", async () => {
    const deadlines = { firstTokenMs: 60_000, idleMs: 50 };
    const { ask, server } = await provider([pingsAfter(HI)], { deadlines });
    expect(await failureOf(ask())).toMatchObject({ code: "MODEL_TIMEOUT", retryable: true });
    expect(await server.requests[0].closed).toBe(true);
  });

  test("steady progress outlasts both deadlines, and silence counts from the last of it", () => {
    vi.useFakeTimers();
    const onTimeout = vi.fn();
    const watchdog = new Watchdog({ firstTokenMs: 100, idleMs: 100 }, onTimeout);
    for (let piece = 0; piece < 10; piece++) {
      vi.advanceTimersByTime(70);
      watchdog.progress();
    }
    vi.advanceTimersByTime(99);
    expect(onTimeout).not.toHaveBeenCalled();
    vi.advanceTimersByTime(1);
    expect(onTimeout).toHaveBeenCalledOnce();
  });
});

describe("connections", () => {
  test("calls in a row share a socket and leave no listener on the signal", async () => {
    const sockets = new Set();
    const step = {
      play(request, response) {
        sockets.add(response.socket);
        return says("Hi").play(request, response);
      },
    };
    const { ask } = await provider(Array(6).fill(step));
    const { signal } = new AbortController();
    for (let count = 0; count < 6; count++) await ask({ signal }).then(() => sleep(1));
    expect(sockets.size).toBeLessThanOrEqual(2);
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });

  test("a response that stays open after its last event gives its reply and is closed", async () => {
    const step = { play: (_request, response) => response.write(HI + sseEvent("[DONE]")) };
    const { ask, server } = await provider([step]);
    expect(textOf(await ask())).toBe("Hi");
    expect(await server.requests[0].closed).toBe(true);
  });

  test("a provider that is down is named without its address", async () => {
    const server = await startModelServer();
    await server.close();
    expect(await failureOf(askAt(server.baseUrl))).toMatchObject({
      code: "MODEL_UNREACHABLE",
      message: "The provider could not be reached: it refused the connection.",
      retryable: true,
    });
  });

  test.for([
    { reason: "it closed the connection", listener: ({ socket }) => socket.destroy() },
    { reason: "it does not speak HTTP", listener: ({ socket }) => socket.end("220 Hello\r\n") },
  ])("a provider is unreachable when $reason", async ({ reason, listener }) => {
    const { message } = await failureOf(askAt(await serve(listener)));
    expect(message).toBe(`The provider could not be reached: ${reason}.`);
  });

  test("HTTPS to a server without TLS is not retried", async () => {
    const baseUrl = (await serve(() => {})).replace("http:", "https:");
    const message = expect.stringContaining("the TLS handshake failed");
    expect(await failureOf(askAt(baseUrl))).toMatchObject({ message, retryable: false });
  });

  test("a redirect is not followed", async () => {
    const elsewhere = vi.fn();
    const { ask } = await provider([fails(307, "", { location: await serve(elsewhere) })]);
    expect((await failureOf(ask())).message).toContain("a redirect (HTTP 307)");
    expect(elsewhere).not.toHaveBeenCalled();
  });
});

describe("keys and headers", () => {
  test.for([API_KEY, null, ""])(
    "with the key %j nothing comes from the environment",
    async (apiKey) => {
      const elsewhere = vi.fn();
      vi.stubEnv("OPENAI_BASE_URL", await serve(elsewhere));
      vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Host: host\nAuthorization: Bearer host");
      for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"]) {
        vi.stubEnv(`OPENAI_${name}`, "host");
      }
      const { ask, server } = await provider([says("Hi")], { apiKey });
      await ask();
      const { authorization, ...others } = server.requests[0].headers;
      expect(authorization).toBe(apiKey ? `Bearer ${apiKey}` : undefined);
      expect(Object.keys(others).sort().join(" ")).toBe(
        "accept connection content-length content-type host user-agent",
      );
      expect(elsewhere).not.toHaveBeenCalled();
    },
  );

  test.for(["provider", "file:///v1"])("the address %j is refused", async (baseUrl) => {
    expect((await failureOf(askAt(baseUrl))).message).toContain("not an HTTP or HTTPS URL");
  });

  test.for(["secret\nX-Other: 1", "secret…"])("the key %j is refused unseen", async (apiKey) => {
    const { ask } = await provider([], { apiKey });
    expect(await failureOf(ask())).toMatchObject({
      code: "MODEL_AUTH",
      message: "The provider's key holds characters that cannot be sent.",
    });
  });
});

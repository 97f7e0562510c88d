import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { createFetch, guardedFetch, isPublicAddress, readBytes, trustedFetch } from "./outbound.ts";

async function serve(answer = (_request, response) => response.end("hello")) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    requests.push({ method, url, headers, body: await text(request) });
    answer(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const { port } = server.address();
  return { url: `http://127.0.0.1:${port}`, port, requests };
}

const redirectTo = (location, status) => (request, response) =>
  request.url === "/" ? response.writeHead(status, { location }).end() : response.end("arrived");

describe("which addresses are public", () => {
  const notPublic = `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.16.0.1 172.31.255.255
    192.0.0.1 192.168.1.1 198.18.0.1 203.0.113.1 224.0.0.1 255.255.255.255 :: ::1 ::7f00:1 fe80::1
    fe80::1%eth0 fd00::1 fec0::1 ff02::1 2001::1 2001:db8::1 2002:7f00:1:: 64:ff9b:1::1 4000::1
    127.1 0x7f000001 example.com`;
  const open = "11.0.0.1 100.128.0.1 172.15.255.255 172.32.0.1 2600::1 64:ff9b::b00:1";

  test("none that is private, local, reserved or malformed", () => {
    expect(notPublic.split(/\s+/).filter(isPublicAddress)).toEqual([]);
  });

  test("those just outside such ranges", () => {
    expect(open.split(" ").filter(isPublicAddress)).toEqual(open.split(" "));
  });

  test("wrapping an IPv4 address in IPv6 never makes it public", () => {
    const prefix = fc.constantFrom("::ffff:", "::", "::ffff:0:", "64:ff9b::");
    return fc.assert(
      fc.property(prefix, fc.ipV4(), (p, ip) => isPublicAddress(ip) || !isPublicAddress(p + ip)),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe("the guarded fetch", () => {
  test.each([
    "127.0.0.1",
    "localhost",
    "127.1",
    "2130706433",
    "0x7f.1",
    "0177.0.0.1",
    "[::ffff:7f00:1]",
  ])("does not reach this machine as %s", async (host) => {
    const { port, requests } = await serve();
    await expect(guardedFetch(`http://${host}:${port}/?key=secret`)).rejects.toMatchObject({
      reason: "NOT_PUBLIC",
      message: expect.stringMatching(/^[\w.:]+ is not a public address\.$/),
    });
    expect(requests).toEqual([]);
  });

  test("checks again after a redirect", async () => {
    const inner = await serve();
    const outer = await serve(redirectTo(`http://[::ffff:7f00:1]:${inner.port}/`, 302));
    await expect(createFetch((ip) => ip === "127.0.0.1")(outer.url)).rejects.toMatchObject({
      reason: "REDIRECT",
      message: expect.stringContaining("is not a public address"),
    });
    expect([outer.requests.length, inner.requests.length]).toEqual([1, 0]);
  });

  test("takes only web addresses without a password, also from a redirect", async () => {
    const { url, port } = await serve(redirectTo("data:,hello", 302));
    for (const address of ["data:,hello", "nonsense", `http://a:b@127.0.0.1:${port}`]) {
      await expect(guardedFetch(address)).rejects.toMatchObject({ reason: "BAD_ADDRESS" });
    }
    await expect(trustedFetch(url)).rejects.toThrow("must start with https://");
  });
});

describe("every outbound fetch", () => {
  const headers = { authorization: "Bearer secret", "x-key": "secret", accept: "text/plain" };

  test("keeps headers and content within an origin, and turns a POST into a GET after 303", async () => {
    for (const [status, method, body] of [
      [307, "POST", "note"],
      [303, "GET", ""],
    ]) {
      const { url, requests } = await serve(redirectTo("/next", status));
      const response = await trustedFetch(url, { method: "POST", headers, body: "note" });
      expect([response.url, await response.text()]).toEqual([`${url}/next`, "arrived"]);
      expect(requests[1]).toMatchObject({ method, body, headers });
    }
  });

  test("carries neither credentials nor content to another origin", async () => {
    const other = await serve();
    const { url } = await serve(redirectTo(other.url, 307));
    await trustedFetch(url, { headers });
    await expect(trustedFetch(url, { method: "POST", body: "secret" })).rejects.toThrow(
      "not passed on",
    );
    expect(other.requests).toMatchObject([{ headers: { accept: "text/plain" } }]);
    expect(JSON.stringify(other.requests)).not.toContain("secret");
  });

  test("gives up on a loop of redirects, and follows none when told so", async () => {
    const { url, requests } = await serve(redirectTo("/", 302));
    await expect(trustedFetch(url)).rejects.toThrow("redirects more often");
    expect(requests).toHaveLength(6);
    expect((await trustedFetch(url, { redirect: "manual" })).status).toBe(302);
    await expect(trustedFetch(url, { redirect: "error" })).rejects.toThrow("redirects");
    expect(requests).toHaveLength(8);
  });

  test("streams an answer that has not ended, until it is aborted", async () => {
    const { port } = await serve((_request, response) => response.write("first"));
    const stop = new AbortController();
    const response = await trustedFetch(`http://localhost:${port}`, { signal: stop.signal });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    expect((await reader.read()).value).toBe("first");
    stop.abort(new Error("stopped"));
    await expect(reader.read()).rejects.toThrow("stopped");
  });

  test("tells a request that was never sent from one that may have been", async () => {
    const { url, port } = await serve((request) => request.socket.destroy());
    await expect(trustedFetch(url)).rejects.toMatchObject({ reason: "BROKEN" });
    await expect(trustedFetch(`https://127.0.0.1:${port}`)).rejects.toMatchObject({
      reason: "UNREACHABLE",
      message: expect.stringContaining("does not speak HTTPS"),
    });
    const error = await trustedFetch(url, { headers: { key: "secret\nx" } }).catch((e) => e);
    expect(error.reason).toBe("BAD_ADDRESS");
    expect(error.message).not.toContain("secret");
  });

  test("reads an answer up to a limit that counts what it unpacks to", async () => {
    const { url } = await serve((_request, response) =>
      response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("a".repeat(5000))),
    );
    expect(await readBytes(await trustedFetch(url), 5000)).toHaveLength(5000);
    await expect(readBytes(await trustedFetch(url), 4999)).rejects.toThrow("larger than 4,999");
  });
});

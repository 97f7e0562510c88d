import { expect, onTestFinished, vi } from "vitest";
import { refusalOf, startServer, test as base } from "../../testing/fixtures.ts";
import {
  adds,
  answerAt,
  beginsSignIn,
  caller,
  changes,
  mcpServer,
  reads,
  signsIn,
} from "../../testing/servers.ts";

const test = base.extend<{ mcp: any; server: any }>({
  mcp: async ({ cadre: _ }, provide) => provide(await mcpServer({ oauth: true })),
  async server({ admin, member, mcp }, provide) {
    const server = await adds(admin, { url: mcp.url, auth: "OAUTH", perPerson: true });
    await admin.grants(server, member, "USE");
    await provide(server);
  },
});

const refreshesAt = ({ oauth }) => oauth.tokenRequests.filter((form) => form.has("refresh_token"));
const finishes = (who, answer) =>
  who.mutate("finishMcpAuthorization", answer, "{ status toolCount }");

test("a sign-in is finished once, by the person who began it", async ({
  cadre,
  admin,
  member,
  mcp,
  server,
}) => {
  const page = await beginsSignIn(member, server);
  const answer = await answerAt(page);

  expect(Object.fromEntries(new URL(page).searchParams)).toMatchObject({
    redirect_uri: `${cadre.url}/servers/callback`,
    code_challenge_method: "S256",
    resource: mcp.url,
    scope: "tools",
  });
  expect((await refusalOf(finishes(admin, answer))).code).toBe("NOT_FOUND");
  expect((await refusalOf(finishes(member, { ...answer, state: `${server.id}.guess` }))).code).toBe(
    "NOT_FOUND",
  );
  expect(await finishes(member, answer)).toEqual({ status: "READY", toolCount: 2 });
  expect((await refusalOf(finishes(member, answer))).code).toBe("NOT_FOUND");
  expect((await caller(cadre, member, server)("whoami")).text).toBe("You are tester.");
  expect((await reads(admin, server)).connected).toBe(false);

  const rows = await cadre.sql("select * from server_secrets, audit_entries");
  const seen = JSON.stringify([member.heard, cadre.logged, rows]);
  expect(mcp.oauth.issued.filter((secret) => seen.includes(secret))).toEqual([]);
});

test("a sign-in that is denied, comes from another issuer or outlives the address connects nobody", async ({
  admin,
  member,
  mcp,
  server,
}) => {
  const begun = async () => answerAt(await beginsSignIn(member, server));
  const other = await mcpServer();

  const denied = { state: (await begun()).state, error: "access_denied" };
  expect((await refusalOf(finishes(member, denied))).message).toMatch(/access_denied/);
  const foreign = { ...(await begun()), iss: other.oauth.origin };
  expect((await refusalOf(finishes(member, foreign))).message).toMatch(/Issuer mismatch/);
  const late = await begun();
  mcp.oauth.metadata = { authorization_endpoint: "ftp://127.0.0.1/authorize" };
  expect((await refusalOf(beginsSignIn(member, server))).message).toMatch(/not a web address/);
  await changes(admin, server, { url: other.url });
  expect((await refusalOf(finishes(member, late))).code).toBe("NOT_FOUND");
  expect(mcp.oauth.tokenRequests).toEqual([]);
});

test("calls at once on two replicas refresh a token once, and each runs once", async ({
  cadre,
  member,
  mcp,
  server,
}) => {
  await using other = await startServer(cadre.databaseUrl);
  await signsIn(member, server);
  mcp.oauth.accessTokens.clear();

  const replicas = [cadre, other, cadre, other, cadre, other];
  const results = await Promise.all(
    replicas.map((replica) => caller(replica, member, server)("whoami")),
  );

  expect(results.map(({ text }) => text)).toEqual(replicas.map(() => "You are tester."));
  expect([refreshesAt(mcp).length, mcp.calls.length]).toEqual([1, replicas.length]);
});

test("a token is refreshed when it runs out, outlasts an outage, and if revoked asks the person", async ({
  cadre,
  member,
  mcp,
  server,
}) => {
  await signsIn(member, server);
  const call = caller(cadre, member, server);
  onTestFinished(() => void vi.useRealTimers());
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3_590_000 });

  mcp.oauth.isDown = true;
  expect((await call("whoami")).text).toMatch(/temporarily_unavailable/);
  mcp.oauth.isDown = false;
  expect((await call("whoami")).ok).toBe(true);
  expect(refreshesAt(mcp).map((form) => form.get("resource"))).toEqual([mcp.url]);

  mcp.oauth.accessTokens.clear();
  mcp.oauth.refreshTokens.clear();
  expect((await call("whoami")).asks).toBe("CONNECTION");
  expect((await reads(member, server)).connected).toBe(false);
  const asked = { kind: "CONNECTION", status: "APPROVED", call: { toolId: `${server.id}/whoami` } };
  expect((await call("whoami", {}, { answers: [asked, asked] })).text).toMatch(
    /needs valid credentials/,
  );
});

test("a given client is used instead of registering, and is shown to one issuer only", async ({
  admin,
  mcp,
  server,
}) => {
  mcp.oauth.metadata = { registration_endpoint: undefined };
  expect((await refusalOf(beginsSignIn(admin, server))).message).toMatch(/Give a client id/);
  mcp.oauth.clients.set("cadre", "client-secret");

  await changes(admin, server, { clientId: "cadre", clientSecret: "client-secret" });
  expect((await signsIn(admin, server)).status).toBe("READY");

  mcp.oauth.issuer = (await mcpServer()).oauth.origin;
  expect((await refusalOf(beginsSignIn(admin, server))).code).toBe("CONFLICT");
});

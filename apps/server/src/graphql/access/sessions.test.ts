import { Client } from "@cadre/testkit/client";
import { PASSWORD, Person } from "@cadre/testkit/person";
import { holdLocks } from "@cadre/testkit/statements";
import { describe, expect } from "vitest";
import { refusalOf, startServer, test } from "../../testing/fixtures.ts";

const VIEWER = "{ viewer { id } }";
const signsIn = ({ url, email }, password = PASSWORD) => new Person(url).signsIn(email, password);

describe("signing in", () => {
  test("sets a cookie that scripts cannot read, and answers as that person", async ({ member }) => {
    const response = await fetch(`${member.url}/graphql`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({
        query: `mutation { signIn(email: " ${member.email.toUpperCase()}", password: "${PASSWORD}") { email } }`,
      }),
    });

    expect(await response.json()).toEqual({ data: { signIn: { email: member.email } } });
    expect(response.headers.get("set-cookie")).toMatch(/^cadre_session=.*HttpOnly.*SameSite=Lax/);
  });

  test("says the same of a wrong password and an unknown email", async ({ member }) => {
    const wrong = await refusalOf(signsIn(member, "wrong"));

    expect(wrong.code).toBe("UNAUTHENTICATED");
    expect(await refusalOf(signsIn({ url: member.url, email: "nobody@example.com" }))).toEqual(
      wrong,
    );
  });

  test("is throttled after ten wrong passwords, even sent together, until the window ends", async ({
    cadre,
    member,
    owner,
  }) => {
    const guesses = await Promise.all(
      Array.from({ length: 15 }, () => refusalOf(signsIn(member, "wrong"))),
    );

    expect(guesses.filter(({ code }) => code === "UNAUTHENTICATED")).toHaveLength(10);
    expect((await refusalOf(signsIn(member))).code).toBe("LIMIT_EXCEEDED");
    await signsIn(owner);
    await cadre.sql("update password_attempts set expires_at = now() - interval '1 second'");
    await signsIn(member);
  });

  test("behind a proxy, one address's guesses lock out no other", async ({ cadre, member }) => {
    await using proxied = await startServer(cadre.databaseUrl, {}, "https://cadre.example");
    const from = (address) =>
      new Person(proxied.url, { "x-forwarded-for": `192.0.2.9, ${address}` });
    for (let time = 0; time < 12; time++)
      await refusalOf(from("192.0.2.1").signsIn(member.email, "wrong"));

    expect((await refusalOf(from("192.0.2.1").signsIn(member.email))).code).toBe("LIMIT_EXCEEDED");
    await from("192.0.2.2").signsIn(member.email);
    expect(
      await cadre.sql("select max(count) from password_attempts where address = '192.0.2.1'"),
    ).toEqual([{ max: 10 }]);
  });

  test("fails if the password changes while it is being checked", async ({ cadre, member }) => {
    const change = await holdLocks(
      cadre.databaseUrl,
      `update users set password_hash = 'new' where id = '${member.id}'`,
    );
    const refusal = refusalOf(signsIn(member));

    const waiting =
      "select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()";
    await expect.poll(() => cadre.sql(waiting)).toHaveLength(1);
    await change.release();

    expect((await refusal).code).toBe("UNAUTHENTICATED");
  });

  test("is not throttled by right passwords", async ({ member }) => {
    for (let time = 0; time < 11; time++) await signsIn(member);
    expect((await signsIn(member)).id).toBe(member.id);
  });

  test("leaves no password, session or key readable in the database", async ({ cadre, member }) => {
    const { headers } = await member.withKey();

    const stored = JSON.stringify(
      await cadre.sql(`
      select u::text from users u union all select c::text from credentials c
      union all select a::text from audit_entries a`),
    );

    expect(stored).toContain("$argon2id$");
    for (const secret of [
      PASSWORD,
      member.headers.cookie.split("=")[1],
      headers.authorization.slice(7),
    ]) {
      expect(stored).not.toContain(secret);
    }
  });
});

describe("a session", () => {
  test("counts only with Cadre's own origin", async ({ member }) => {
    const {
      url,
      headers: { cookie },
    } = member;

    expect(await new Client(url, { cookie }).ask(VIEWER)).toBeNull();
    for (const origin of ["https://elsewhere.example", "http://127.0.0.1:1", "null"]) {
      expect((await refusalOf(new Client(url, { cookie, origin }).ask(VIEWER))).code).toBe(
        "FORBIDDEN",
      );
    }
  });

  test("ends on signing out, for a copy of its cookie too", async ({ member }) => {
    const copy = new Client(member.url, member.headers);

    await member.ask("mutation { signOut }");

    expect([await member.ask(VIEWER), await copy.ask(VIEWER)]).toEqual([null, null]);
  });

  test("expires", async ({ cadre, member }) => {
    await cadre.sql(`update credentials set expires_at = now() where user_id = '${member.id}';
      update counters set access = access + 1`);

    expect(await member.ask(VIEWER)).toBeNull();
  });

  test("is no API key", async ({ member }) => {
    const authorization = `Bearer ${member.headers.cookie.split("=")[1]}`;

    expect(await new Client(member.url, { authorization }).ask(VIEWER)).toBeNull();
  });
});

describe("a password", () => {
  test("is changed with the old one, which ends other sign-ins", async ({ member }) => {
    const elsewhere = await signsIn(member);
    const change = (current) =>
      member.ask(
        `mutation { changePassword(currentPassword: "${current}", newPassword: "a new password") }`,
      );

    expect((await refusalOf(change("wrong"))).field).toBe("currentPassword");
    await change(PASSWORD);

    expect([await member.ask(VIEWER), await elsewhere.ask(VIEWER)]).toEqual([
      { id: member.id },
      null,
    ]);
    await signsIn(member, "a new password");
  });

  test("is not reset by a link whose maker has lost the right", async ({ admin, member }) => {
    const maker = await admin.addsPerson("maker", ["admin"]);
    const link = await maker.ask(`mutation { createPasswordResetLink(userId: "${member.id}") }`);

    await admin.mutate("updateUser", { id: maker.id, active: false });

    const reset = `mutation { resetPassword(token: "${link.split("#")[1]}", password: "a new password") { id } }`;
    expect((await refusalOf(new Client(member.url).ask(reset))).field).toBe("token");
  });

  test("is reset by a link that works once", async ({ admin, member }) => {
    const link = await admin.ask(`mutation { createPasswordResetLink(userId: "${member.id}") }`);
    const reset = () =>
      new Client(member.url).ask(
        `mutation { resetPassword(token: "${link.split("#")[1]}", password: "a new password") { id } }`,
      );

    const outcomes = await Promise.allSettled([reset(), reset()]);

    expect(outcomes.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);
    expect(await member.ask(VIEWER)).toBeNull();
    await signsIn(member, "a new password");
  });
});

test("an API key is shown once, and is refused from the moment that it is revoked", async ({
  member,
  owner,
}) => {
  const integrator = await member.withKey();
  const agent = await integrator.createsAgent();
  await integrator.sends(agent, "Warm up");
  const revoke = `mutation { revokeApiKey(id: "${integrator.keyId}") }`;

  expect(await member.ask("{ apiKeys { hint } }")).toEqual([
    { hint: integrator.headers.authorization.slice(-4) },
  ]);
  expect((await refusalOf(owner.ask(revoke))).code).toBe("NOT_FOUND");
  await member.ask(revoke);

  expect((await refusalOf(integrator.sends(agent, "Hello"))).code).toBe("UNAUTHENTICATED");
});

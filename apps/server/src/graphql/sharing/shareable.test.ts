import { randomUUID } from "node:crypto";
import { describe, expect } from "vitest";
import { refusalOf, test } from "../../testing/fixtures.ts";

describe.for([
  ["skill", "createsSkill"],
  ["agent", "createsAgent"],
])("every %s", ([kind, creates]) => {
  const reads = (person, { id }) =>
    person.ask(`{ ${kind}(id: "${id}") { enabled can { edit share delete } } }`);
  const finds = async (person, { name }, trashed = false) =>
    (await person.ask(`{ ${kind}s(search: "${name}", trashed: ${trashed}) { totalCount } }`))
      .totalCount === 1;

  test("that is private looks to others exactly like one that does not exist", async ({
    owner,
    member,
    admin,
  }) => {
    const thing = await owner[creates]();

    for (const attempt of [reads, (person, target) => person.does("moveToTrash", target)]) {
      const refusals = [thing, { id: randomUUID() }, { id: "' or 1=1" }].map((target) =>
        refusalOf(attempt(member, target)),
      );
      const [hidden, ...absent] = await Promise.all(refusals);
      expect(hidden.code).toBe("NOT_FOUND");
      expect(absent).toEqual([hidden, hidden]);
    }
    expect([await finds(member, thing), await finds(admin, thing)]).toEqual([false, true]);
  });

  test("gives each level its abilities, until it is private again", async ({ owner, member }) => {
    const thing = await owner[creates]();
    const abilitiesAt = async (level) => {
      await owner.grants(thing, member, level);
      return (await reads(member, thing)).can;
    };

    expect(await abilitiesAt("MANAGE")).toEqual({ edit: true, share: true, delete: true });
    expect(await abilitiesAt("EDIT")).toEqual({ edit: true, share: false, delete: false });
    expect((await refusalOf(member.grants(thing, member, "MANAGE"))).code).toBe("FORBIDDEN");
    expect(await abilitiesAt("USE")).toEqual({ edit: false, share: false, delete: false });
    expect(await finds(member, thing)).toBe(true);

    await owner.does("setVisibility", thing, "visibility: PRIVATE");
    expect(await finds(member, thing)).toBe(false);
  });

  test("becomes public only with the permission", async ({ owner, member, admin }) => {
    const thing = await owner[creates]();

    expect((await refusalOf(owner.does("setVisibility", thing, "visibility: PUBLIC"))).code).toBe(
      "FORBIDDEN",
    );
    await admin.does("setVisibility", thing, "visibility: PUBLIC");

    expect(await finds(member, thing)).toBe(true);
    expect((await refusalOf(member.does("setEnabled", thing, "enabled: false"))).code).toBe(
      "FORBIDDEN",
    );
  });

  test("is switched off, trashed, restored and deleted, and each is audited", async ({
    cadre,
    owner,
  }) => {
    const thing = await owner[creates]();
    const integrator = await owner.withKey();

    await owner.does("setEnabled", thing, "enabled: false");
    expect((await refusalOf(owner.does("deleteForGood", thing))).code).toBe("CONFLICT");
    await owner.does("moveToTrash", thing);
    expect([await finds(owner, thing), await finds(owner, thing, true)]).toEqual([false, true]);
    expect(await owner.does("restoreFromTrash", thing)).toMatchObject({
      enabled: false,
      trashed: false,
    });
    await owner.does("moveToTrash", thing);
    await integrator.does("deleteForGood", thing);

    expect((await refusalOf(reads(owner, thing))).code).toBe("NOT_FOUND");
    const entries = await cadre.sql(`select operation || ' ' || door as line from audit_entries
      where refusal is null and subject_id = '${thing.id}' and actor_id = '${owner.id}' order by id`);
    expect(entries.map(({ line }) => line)).toEqual([
      `${kind}.create web`,
      "shareable.setEnabled web",
      "shareable.trash web",
      "shareable.restore web",
      "shareable.trash web",
      "shareable.delete api",
    ]);
  });
});

test("the trash frees a name, and restoring says when it has been taken", async ({ owner }) => {
  const old = await owner.createsSkill({ name: "tone" });
  await owner.does("moveToTrash", old);
  await owner.createsSkill({ name: "tone" });

  expect((await refusalOf(owner.does("restoreFromTrash", old))).message).toContain(
    "another of this name",
  );
});

test("an operation for every kind answers with the whole of its kind", async ({ owner }) => {
  const agent = await owner.createsAgent({ systemPrompt: "Mine." });

  const reply = await owner.ask(`mutation { setEnabled(resourceId: "${agent.id}", enabled: false) {
    ... on Agent { enabled context { systemPrompt } }
  } }`);

  expect(reply).toEqual({ enabled: false, context: { systemPrompt: "Mine." } });
});

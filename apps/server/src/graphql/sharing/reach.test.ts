import { randomUUID } from "node:crypto";
import {
  comingWithAll,
  managedBy,
  privatelyComingWithAll,
  Shareable,
  usableBy,
} from "@cadre/core/sharing";
import { ACCESS_LEVELS, comesWithAll, may, VISIBILITIES } from "@cadre/rules";
import { idsOf } from "@cadre/testkit/person";
import * as fc from "fast-check";
import { expect } from "vitest";
import { test } from "../../testing/fixtures.ts";

test("the SQL predicates agree with the policy on random grants", async ({
  cadre,
  owner,
  editor,
  member,
}) => {
  const userIds = idsOf([owner, editor, member]);
  const groupIds = [randomUUID(), randomUUID()];
  const grant = fc.record({
    principalId: fc.constantFrom(...userIds, ...groupIds),
    level: fc.constantFrom(...ACCESS_LEVELS),
    byPublisher: fc.boolean(),
  });
  const thing = fc.record({
    ownerId: fc.constantFrom(null, ...userIds),
    visibility: fc.constantFrom(...VISIBILITIES),
    grants: fc.uniqueArray(grant, { selector: ({ principalId }) => principalId, maxLength: 4 }),
  });
  const things = (await fc.sample(thing, { seed: 1, numRuns: 300 })).map((facts) => ({
    ...facts,
    id: randomUUID(),
    kind: "agent",
    grants: facts.visibility === "PRIVATE" ? [] : facts.grants,
  }));
  const rows = `json_array_elements('${JSON.stringify(things)}') thing`;
  await cadre.sql(`
    delete from shareables;
    insert into shareables
      (id, kind, owner_id, name, name_key, description, visibility, enabled, revision, updated_at)
    select (thing->>'id')::uuid, 'agent', (thing->>'ownerId')::uuid, '', thing->>'id', '',
      thing->>'visibility', true, 1, now() from ${rows};
    insert into grants (shareable_id, principal_id, level, by_publisher)
    select (thing->>'id')::uuid, (given->>'principalId')::uuid, given->>'level',
      (given->>'byPublisher')::boolean from ${rows}, json_array_elements(thing->'grants') given`);

  const person = fc
    .tuple(fc.constantFrom(...userIds), fc.subarray(groupIds), fc.subarray(["shareable:oversee"]))
    .map(([id, groups, held]) => ({
      id,
      principalIds: [id, ...groups],
      permissions: new Set(held),
    }));
  const agree = fc.asyncProperty(person, person, async (one, another) => {
    const em = cadre.platform.database.fork();
    const comes = (facts) => comesWithAll(one, facts) || comesWithAll(another, facts);
    for (const [predicate, policy] of [
      [usableBy(em, one), (facts) => may(one, "USE", facts)],
      [managedBy(em, one), (facts) => may(one, "MANAGE", facts)],
      [comingWithAll(em, [one, another]), comes],
      [
        privatelyComingWithAll([one, another]),
        (facts) => comes(facts) && facts.visibility !== "PUBLIC",
      ],
    ]) {
      const query = em.createQueryBuilder(Shareable).select("id").where(predicate);
      expect(idsOf(await query.execute()).toSorted()).toEqual(
        idsOf(things.filter(policy)).toSorted(),
      );
    }
  });

  await fc.assert(agree, { seed: 1, numRuns: 40 });
});

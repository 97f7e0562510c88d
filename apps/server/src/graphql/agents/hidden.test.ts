import { idsOf, SELECTION } from "@cadre/testkit/person";
import * as fc from "fast-check";
import { expect } from "vitest";
import { test } from "../../testing/fixtures.ts";

const SKILLS = 6;
const SUBAGENTS = 2;
const FIELDS = ["skills", "preloadSkills", "subagents"];

const AGENT = `{
  name revision
  context { ${FIELDS.map((field) => `${field} ${SELECTION}`).join(" ")} }
  effective { systemPrompt skills { id name } omissions { reference { id name } detail } }
}`;
const COPY = `{ id ... on Agent ${AGENT} }`;

const sometimes = (arbitrary, outOf = 2) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(undefined), weight: outOf - 1 });
const picks = fc.array(fc.nat(SKILLS - 1), { maxLength: 4 });
const selectionPatch = fc.record({
  reset: sometimes(fc.constantFrom("ALL", "NONE"), 6),
  set: sometimes(picks, 4),
  remove: sometimes(picks),
  add: sometimes(picks, 3),
  order: sometimes(picks, 3),
  dropHidden: sometimes(fc.constant(true), 5),
  // Mostly false, or nearly every patch would be refused for naming something hidden.
  guesses: sometimes(fc.constant(true), 5),
});
const save = fc.record({
  deed: fc.constantFrom("save", "save", "save", "dryRun", "ownerSaves"),
  base: sometimes(fc.nat()),
  systemPrompt: sometimes(fc.constantFrom("One.", "Two."), 3),
  skills: sometimes(selectionPatch, 1),
  preloadSkills: sometimes(selectionPatch, 4),
  subagents: sometimes(selectionPatch, 3),
});
const restore = fc.record({
  deed: fc.constant("restore"),
  base: sometimes(fc.nat(), 3),
  revision: fc.nat(),
  dropHidden: sometimes(fc.constant(true), 5),
});
const route = fc.constantFrom("direct", "group");
const story = fc.record({
  grant: fc.record({
    route,
    level: fc.constantFrom("MANAGE", "EDIT"),
    fields: sometimes(fc.subarray([...FIELDS, "systemPrompt"], { minLength: 1 })),
  }),
  sight: fc.array(sometimes(route), {
    minLength: SKILLS + SUBAGENTS,
    maxLength: SKILLS + SUBAGENTS,
  }),
  startsWithAll: sometimes(fc.constant(true), 3),
  preloads: picks,
  steps: fc.array(fc.oneof(save, save, restore), { minLength: 5, maxLength: 8 }),
});

/** Shares the owner's things anew, and makes an agent that uses them. */
async function stage({ owner, editor, group, pools }, { grant, sight, startsWithAll, preloads }) {
  const share = (thing, how, level, more = {}) =>
    how === "group"
      ? owner.grantsToGroup(thing, group, level, more)
      : owner.grants(thing, editor, level, more);
  const things = [...pools.skills, ...pools.subagents];
  for (const [index, thing] of things.entries()) {
    await owner.does("setVisibility", thing, "visibility: PRIVATE");
    if (sight[index]) await share(thing, sight[index], "MANAGE");
  }
  const [excepted, ...others] = idsOf(pools.skills);
  const agent = await owner.createsAgent({
    skills: startsWithAll ? { remove: [excepted] } : { set: idsOf(pools.skills) },
    preloadSkills: { set: preloads.map((pick) => others[pick % others.length]) },
    subagents: { set: idsOf(pools.subagents) },
  });
  const fields = grant.level === "EDIT" ? grant.fields : undefined;
  await share(agent, grant.route, grant.level, { fields });
  return { agent, fields, hidden: things.filter((_, index) => !sight[index]) };
}

function patchOf({ guesses, reset, dropHidden, ...steps }, pool, hidden) {
  const known = guesses ? pool : pool.filter((thing) => !hidden.includes(thing));
  const ids = Object.entries(steps).map(([step, chosen]) => [
    step,
    chosen?.flatMap((pick) => known[pick % known.length]?.id ?? []),
  ]);
  return { reset, dropHidden, ...Object.fromEntries(ids) };
}

function take(step, person, { agent, pools, hidden, revision }) {
  const baseRevision = step.base === undefined ? null : (step.base % revision) + 1;
  if (step.deed === "restore") {
    const target = `resourceId: "${agent.id}", revision: ${(step.revision % revision) + 1}`;
    const how = `baseRevision: ${baseRevision}, dropHidden: ${step.dropHidden ?? false}`;
    return person.ask(`mutation { restoreRevision(${target}, ${how}) ${COPY} }`);
  }
  const selections = FIELDS.map((field) => [
    field,
    step[field] && patchOf(step[field], pools[field], hidden),
  ]);
  const context = { systemPrompt: step.systemPrompt, ...Object.fromEntries(selections) };
  const input = { id: agent.id, baseRevision, dryRun: step.deed === "dryRun", context };
  return person.mutate("updateAgent", input, `{ agent ${AGENT} }`);
}

function expectHiddenKept(step, before, after, { pools, hidden }) {
  for (const field of FIELDS) {
    const ids = idsOf(pools[field].filter((thing) => hidden.includes(thing)));
    const chosen = ({ list, allExcept }) =>
      list?.filter((id) => ids.includes(id)) ?? ids.filter((id) => !allExcept.includes(id));
    const [was, is] = [before[field], after[field]];
    const causes = [step, step[field], field === "preloadSkills" && step.skills];

    if (causes.some((cause) => cause?.dropHidden)) {
      expect(chosen(was)).toEqual(expect.arrayContaining(chosen(is)));
      continue;
    }
    expect(chosen(is)).toEqual(chosen(was));
    const { reset, set, remove, order } = step[field] ?? {};
    if (order && !reset && !set && !remove && field !== "preloadSkills") {
      const places = ({ list }) => ids.map((id) => list.indexOf(id));
      expect(places(is)).toEqual(places(was));
    }
  }
}

/** Everything else that could tell the editor of the agent. A level may refuse some of it. */
async function looksAround(editor, { agent, owner, pools }) {
  const [id, reference] = [`"${agent.id}"`, "{ id name description }"];
  for (const query of [
    `agent(id: ${id}) ${AGENT}`,
    `agent(id: ${id}) { effective(userId: "${owner.id}") {
      problem systemPrompt skills ${reference} omissions { reference ${reference} detail } } }`,
    `revisions(resourceId: ${id}) { nodes { changes { field before after } } }`,
    `shareGaps(agentId: ${id}) { gaps { reference ${reference} via ${reference} } }`,
    ...[pools.skills[1], pools.skills[2], pools.subagents[0]].map(
      (thing) => `impact(resourceId: "${thing.id}") { agents { id name } }`,
    ),
    `auditEntries(first: 40) { nodes { subjectId subjectName detail fields } }`,
  ]) {
    const { errors = [] } = await editor.post(`{ ${query} }`);
    for (const { extensions } of errors) expect(extensions.code).toMatch(/FORBIDDEN|NOT_FOUND/);
  }
}

test("whatever an editor does, what is hidden from them is not lost, moved or revealed", async ({
  cadre,
  admin,
  owner,
  member,
}) => {
  const auditor = await admin.addsMemberWith("audit:read");
  const group = await admin.createsGroup([auditor]);
  const [skills, subagents] = [[], []];
  while (skills.length < SKILLS) skills.push(await owner.createsSkill());
  while (subagents.length < SUBAGENTS) {
    subagents.push(await owner.createsAgent({ skills: { set: idsOf(skills) } }));
  }
  const pools = { skills, preloadSkills: skills, subagents };
  const outcomes = new Set();

  const holds = fc.asyncProperty(story, async (told) => {
    const editor = auditor.at(cadre.url);
    const scene = { owner, pools, ...(await stage({ owner, editor, group, pools }, told)) };
    const { agent, hidden, fields } = scene;
    await owner.grants(agent, member, "USE");
    const saves = editor.watches(agent, 0, "{ revision author { name } }");
    await saves.next();

    let stored = await cadre.stored(agent);
    for (const step of told.steps) {
      const before = stored;
      const [person, unseen] = step.deed === "ownerSaves" ? [owner, []] : [editor, hidden];
      const taken = take(step, person, { ...scene, hidden: unseen, revision: before.revision });
      const refusal = await taken.then(
        () => undefined,
        (error) => error.code,
      );
      stored = await cadre.stored(agent);
      const changed = stored.revision > before.revision;
      if (changed) expect((await saves.next()).value.revision).toBe(stored.revision);
      if (person === owner) continue;

      outcomes.add(refusal ?? (changed ? step.deed : "no change"));
      if (refusal || step.deed === "dryRun") expect(stored).toEqual(before);
      for (const kept of ["owner_id", "visibility", "grants"]) {
        expect(stored[kept]).toEqual(before[kept]);
      }
      expectHiddenKept(step, before.context, stored.context, scene);
      for (const field of ["skills", "subagents", "systemPrompt"]) {
        if (fields?.includes(field) !== false) continue;
        expect(stored.context[field]).toEqual(before.context[field]);
      }
    }
    await saves.return();

    const copy = await editor.ask(`mutation { duplicate(resourceId: "${agent.id}") ${COPY} }`);
    await looksAround(editor, scene);
    const known = editor.heard.join() + JSON.stringify(await cadre.stored(copy));
    const secrets = hidden.flatMap(({ id, name }) => [id, name]);
    expect(secrets.filter((secret) => known.includes(secret))).toEqual([]);
  });

  await fc.assert(holds, { seed: 7, numRuns: 25, endOnFailure: true });
  expect(outcomes).toEqual(
    new Set(["save", "restore", "no change", "BAD_INPUT", "CONFLICT", "DROPS_HIDDEN", "FORBIDDEN"]),
  );
}, 180_000);

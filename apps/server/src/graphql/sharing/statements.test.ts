import { statementsDuring } from "@cadre/testkit/statements";
import { SELECTION } from "@cadre/testkit/person";
import { expect } from "vitest";
import { test as base } from "../../testing/fixtures.ts";

const MANY = 8;
const OWNER = "owner { name email roles { name } }";

const test = base.extend<{ crowd: any }>({
  // Every row has an owner, a group and a skill of its own, so that no look-up is shared by chance.
  crowd: [
    async ({ cadre: { admin } }, provide) => {
      const viewer = await admin.addsMemberWith("user:manage", "group:manage", "audit:read");
      const edited = await viewer.createsAgent();
      for (let count = 0; count < MANY; count++) {
        const owner = await admin.addsPerson("owner");
        const group = await admin.createsGroup([owner, viewer]);
        const skill = await owner.createsSkill();
        const agent = await owner.createsAgent({ preloadSkills: { add: [skill.id] } });
        for (const thing of [skill, agent]) await owner.grantsToGroup(thing, group, "EDIT");
        await viewer.grants(edited, owner, "EDIT");
        await owner.edits(edited, { preloadSkills: { add: [skill.id] } });
        await viewer.chats(agent, "Hi");
      }
      await provide({ viewer, edited });
    },
    { scope: "file" },
  ],
});

test.for([
  ["skills", `${OWNER} can { edit } writableFields parameters { name }`],
  ["agents", `${OWNER} model { name } context { skills ${SELECTION} preloadSkills ${SELECTION} }`],
  ["users", "email permissions roles { name grantable }"],
  ["groups", "memberCount grantCount"],
  ["revisions", "author { name } changes { field before after }"],
  ["auditEntries", "actorName subjectName"],
  ["conversations", `lastRun { status } agent { ${OWNER} context { skills ${SELECTION} } }`],
])("a longer page of %s takes no more statements", async ([list, selection], { crowd }) => {
  const of = list === "revisions" ? `resourceId: "${crowd.edited.id}"` : "";
  const statementsFor = (first) =>
    statementsDuring(async () => {
      const page = `${list}(first: ${first} ${of}) { totalCount nodes { ${selection} } }`;
      expect((await crowd.viewer.ask(`{ ${page} }`)).nodes).toHaveLength(first);
    });
  await statementsFor(2);

  const [short, long] = [await statementsFor(2), await statementsFor(MANY)];

  expect(short).not.toEqual([]);
  expect(long).toHaveLength(short.length);
});

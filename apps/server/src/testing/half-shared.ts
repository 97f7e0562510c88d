import { idsOf } from "@cadre/testkit/person";
import { test as base } from "./fixtures.ts";

/** `shared` is an agent with ten skills, of which its editor sees every other one. */
export const test = base.extend<{ shared: any }>({
  shared: async ({ cadre, owner, editor }, provide) => {
    const skills = [];
    for (let count = 0; count < 10; count++) skills.push(await owner.createsSkill());
    const seen = skills.filter((_, index) => index % 2 === 0);
    const hidden = skills.filter((skill) => !seen.includes(skill));
    const agent = await owner.createsAgent({ skills: { set: idsOf(skills) } });
    await Promise.all([
      owner.grants(agent, editor, "EDIT"),
      ...seen.map((skill) => owner.grants(skill, editor, "USE")),
    ]);
    await provide({ agent, skills, seen, hidden, stored: () => cadre.stored(agent) });
  },
});

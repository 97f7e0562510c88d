import type { Person } from "@cadre/testkit/person";
import { type Calls, once, type Scene } from "../access-calls.ts";

export const table = `
  Query.findCapabilities                    | 401        404     yes   yes     yes      yes
  Query.findCapabilities private            | 401        404     -     -       -        yes
  Query.capabilityMatches                   | 401        404     yes   yes     yes      yes
  Query.capabilityMatches private           | 401        404     -     -       -        yes
`;

export const open = { CapabilityMatch: "chosen kind reference" };

export function calls({ owner, grantees }: Scene): Calls {
  const agent = once(async () => {
    const shared = await owner.createsSkill({ description: "Tunes violins." });
    const kept = await owner.createsSkill({ description: "Shoes horses." });
    const made = await owner.createsAgent({ skills: { set: [shared.id, kept.id] } });
    for (const [level, person] of Object.entries(grantees)) {
      for (const thing of [shared, made]) await owner.grants(thing, person, level);
    }
    return made;
  });
  const searches = (field: string, request: string) => async (who: Person) =>
    who.ask(`{ ${field}(agentId: "${(await agent()).id}", request: "${request}") { __typename } }`);
  return {
    "Query.findCapabilities": searches("findCapabilities", "violin"),
    "Query.findCapabilities private": searches("findCapabilities", "horse"),
    "Query.capabilityMatches": searches("capabilityMatches", "violin"),
    "Query.capabilityMatches private": searches("capabilityMatches", "horse"),
  };
}

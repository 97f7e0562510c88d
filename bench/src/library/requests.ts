// What is timed: the requests that the web app makes, with the fields that it asks for.
import { type Seeded, WORDS } from "./seed.ts";

export interface Request {
  name: string;
  viewer: "manager" | "admin";
  query: string;
  /** Different in each turn, so that no answer can be reused. */
  variables(turn: number): object;
}

const THING = `id name description visibility enabled trashed revision updatedAt writableFields
  owner { id name } can { edit toggle share publish delete duplicate }`;
const ITEM = "{ id name description enabled trashed }";
const SELECTION = `{ all items ${ITEM} except ${ITEM} hiddenCount }`;
const CONTEXT = `allRefusedFor context { systemPrompt model mode maxRounds skills ${SELECTION} subagents ${SELECTION} }`;

function list(field: string, nodes: string, args = "search: $search"): string {
  const search = args.includes("$search") ? "$search: String" : "";
  return `query ($first: Int ${search}) {
    ${field}(first: $first ${args}) { nodes { ${nodes} } totalCount pageInfo { hasNextPage endCursor } }
  }`;
}

/** As someone types: the start of a word, a whole one, two, and text that nothing holds. */
function typed(turn: number): object {
  const word = (step: number): string => WORDS[(turn * step) % WORDS.length]!;
  const searches = [word(1).slice(0, 2), word(3), `${word(5)} ${word(7).slice(0, 3)}`, `zq${turn}`];
  return { search: searches[turn % searches.length] };
}

export function requests({ listingAgentId, allAgentId, skillIds, ownSkillId }: Seeded): Request[] {
  const plain = (): object => ({});
  const saveAgent = `mutation ($input: UpdateAgentInput!) { updateAgent(input: $input) { agent { ${THING} ${CONTEXT} } } }`;
  const toggling = (id: string) => (turn: number) => {
    const step = Math.floor(turn / skillIds.length) % 2 === 0 ? "add" : "remove";
    const skills = { [step]: [skillIds[turn % skillIds.length]] };
    return { input: { id, context: { systemPrompt: `Prompt ${turn}`, skills } } };
  };
  const picker = `query ($first: Int, $search: String) {
    skills(first: $first, search: $search) {
      nodes { id name description enabled trashed owner { id name } } pageInfo { hasNextPage }
    }
  }`;
  const lists: Omit<Request, "viewer">[] = [
    { name: "skills", query: list("skills", THING), variables: plain },
    { name: "skills, searched", query: list("skills", THING), variables: typed },
    { name: "skill picker", query: picker, variables: typed },
    {
      name: "agents",
      query: list("agents", `${THING} model { name rehearsal }`),
      variables: plain,
    },
    {
      name: "people, searched",
      query: list("users", "id name handle email roles { name }"),
      variables: typed,
    },
  ];
  const history = "number createdAt author { name } changes { field before after }";
  const audit = "id createdAt actorName door operation subjectName fields detail refusal";

  return [
    ...lists.flatMap((request) =>
      (["manager", "admin"] as const).map((viewer) => ({ ...request, viewer })),
    ),
    {
      name: "groups",
      viewer: "admin",
      query: list("groups", "id name memberCount grantCount"),
      variables: plain,
    },
    { name: "audit log", viewer: "admin", query: list("auditEntries", audit), variables: plain },
    {
      name: "audit log, searched",
      viewer: "admin",
      query: list("auditEntries", audit),
      variables: typed,
    },
    {
      name: "conversations",
      viewer: "manager",
      query: list("conversations", "id title updatedAt agent { id name }"),
      variables: plain,
    },
    {
      name: "save an agent with a list",
      viewer: "manager",
      query: saveAgent,
      variables: toggling(listingAgentId),
    },
    {
      name: "save an agent with all",
      viewer: "manager",
      query: saveAgent,
      variables: toggling(allAgentId),
    },
    {
      name: "save a skill",
      viewer: "manager",
      query: `mutation ($input: UpdateSkillInput!) { updateSkill(input: $input) { ${THING} } }`,
      variables: (turn) => ({ input: { id: ownSkillId, description: `Description ${turn}` } }),
    },
    {
      name: "history",
      viewer: "manager",
      query: list("revisions", history, `resourceId: "${listingAgentId}"`),
      variables: plain,
    },
  ];
}

// Cadre, started from a checkout and driven through its public API alone.
import { randomUUID } from "node:crypto";
import type { OutgoingHttpHeaders } from "node:http";
import { json } from "node:stream/consumers";
import { MODEL, MODEL_API_KEY, SKILL, SYSTEM_PROMPT } from "../agent.ts";
import { post, postForEvents } from "../lib/http.ts";
import * as operations from "./cadre-operations.ts";
import type { Site, Target } from "./target.ts";

const ADMIN = { email: "admin@example.com", password: randomUUID() };
const PROVIDER = "mock";
const AGENT = "bench";

interface Result<Field> {
  data?: Record<string, Field> | null;
  errors?: unknown[];
}

interface RunEvent {
  __typename: string;
  text?: string;
}

/** The value of an operation's only field. */
function unwrap<Field>({ data, errors }: Result<Field>): Field {
  const [field] = Object.values(data ?? {});
  if (errors?.length || !field) throw new Error(`GraphQL error: ${JSON.stringify(errors)}`);
  return field;
}

async function mutate<Field = { id: string }>(
  url: string,
  headers: OutgoingHttpHeaders,
  query: string,
  input: object,
) {
  const response = await post(`${url}/graphql`, { query, variables: { input } }, headers);
  return unwrap((await json(response)) as Result<Field>);
}

/** Signs in and returns the header that carries a new API key. */
async function authorize(url: string): Promise<OutgoingHttpHeaders> {
  const response = await post(
    `${url}/graphql`,
    { query: operations.SIGN_IN, variables: ADMIN },
    { origin: url },
  );
  unwrap((await json(response)) as Result<unknown>);
  const cookie = (response.headers["set-cookie"] ?? [])
    .map((line) => line.split(";")[0])
    .join("; ");
  const key = await mutate<{ secret: string }>(
    url,
    { cookie, origin: url },
    operations.CREATE_API_KEY,
    { name: AGENT },
  );
  return { authorization: `Bearer ${key.secret}` };
}

/** Creates the agent, with one skill and, like the peers, no tool that it can do without. */
async function provision({ url, modelUrl }: Site) {
  const auth = await authorize(url);
  const provider = { name: PROVIDER, baseUrl: modelUrl, apiKey: MODEL_API_KEY, models: [MODEL] };
  await mutate(url, auth, operations.CREATE_PROVIDER, provider);
  const configSchema = { type: "object", properties: { topic: { type: "string" } } };
  const skill = await mutate(url, auth, operations.CREATE_SKILL, { ...SKILL, configSchema });
  const context = {
    systemPrompt: SYSTEM_PROMPT,
    model: `${PROVIDER}/${MODEL}`,
    mode: "AGENT",
    activation: "MANUAL",
    tools: { reset: "NONE" },
    skills: { reset: "NONE", add: [skill.id] },
  };
  const agent = await mutate(url, auth, operations.CREATE_AGENT, { name: AGENT, context });
  return { auth, agentId: agent.id };
}

async function followRun(
  url: string,
  auth: OutgoingHttpHeaders,
  runId: string,
  onText: (text: string) => void,
) {
  let last: RunEvent | undefined;
  const onResult = (result: Result<RunEvent>) => {
    last = unwrap(result);
    if (last.__typename === "TextEvent") onText(last.text ?? "");
  };
  await postForEvents(
    `${url}/graphql`,
    { query: operations.RUN_EVENTS, variables: { runId } },
    onResult,
    auth,
  );
  if (last?.__typename !== "DoneEvent")
    throw new Error(`The run ended with ${JSON.stringify(last)}`);
}

/** A run is the sendMessage mutation and then the runEvents subscription. */
export const cadre: Target = {
  healthPath: "/healthz",
  launch: ({ cadreDir, dataDir }) => ({
    command: "npm",
    args: ["start"],
    cwd: cadreDir,
    env: {
      CADRE_DATA_DIR: dataDir,
      CADRE_ADMIN_EMAIL: ADMIN.email,
      CADRE_ADMIN_PASSWORD: ADMIN.password,
    },
  }),
  async connect(site) {
    const { auth, agentId } = await provision(site);
    return async (text, conversationId, onText) => {
      const input = { agentId, conversationId, text };
      const run = await mutate<{ id: string; conversationId: string }>(
        site.url,
        auth,
        operations.SEND_MESSAGE,
        input,
      );
      await followRun(site.url, auth, run.id, onText);
      return run.conversationId;
    };
  },
};

// Cadre, started from a checkout and driven through its public API alone.
import { randomUUID } from "node:crypto";
import type { OutgoingHttpHeaders } from "node:http";
import { MODEL, MODEL_API_KEY, SKILL, SYSTEM_PROMPT } from "../agent.ts";
import { answers200, freePort, HOST, startChild } from "../lib/child.ts";
import { ask, authorize, type Result, unwrap } from "../lib/graphql.ts";
import { postForEvents } from "../lib/http.ts";
import { scratchFolder } from "../lib/scratch.ts";
import * as operations from "./cadre-operations.ts";
import type { Site, Target } from "./target.ts";

export const ADMIN = { email: "admin@example.com", password: randomUUID() };
const PROVIDER = "mock";
const AGENT = "bench";

interface RunEvent {
  __typename: string;
  text?: string;
}

/** Creates the agent, with one skill and, like the peers, no tool that it can do without. */
async function provision({ url, modelUrl }: Site) {
  const auth = await authorize(url, ADMIN);
  const provider = { name: PROVIDER, baseUrl: modelUrl, apiKey: MODEL_API_KEY, models: [MODEL] };
  await ask(url, auth, operations.CREATE_PROVIDER, { input: provider });
  const configSchema = { type: "object", properties: { topic: { type: "string" } } };
  const skill = await ask(url, auth, operations.CREATE_SKILL, {
    input: { ...SKILL, configSchema },
  });
  const context = {
    systemPrompt: SYSTEM_PROMPT,
    model: `${PROVIDER}/${MODEL}`,
    mode: "AGENT",
    activation: "MANUAL",
    tools: { reset: "NONE" },
    skills: { reset: "NONE", add: [skill.id] },
  };
  const agent = await ask(url, auth, operations.CREATE_AGENT, { input: { name: AGENT, context } });
  return { auth, agentId: agent.id };
}

export async function followRun(
  url: string,
  auth: OutgoingHttpHeaders,
  runId: string,
  onText: (text: string) => void,
): Promise<void> {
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

function launchCadre({
  cadreDir,
  dataDir,
}: Pick<Site, "cadreDir" | "dataDir">): ReturnType<Target["launch"]> {
  const env = {
    CADRE_DATA_DIR: dataDir,
    CADRE_ADMIN_EMAIL: ADMIN.email,
    CADRE_ADMIN_PASSWORD: ADMIN.password,
  };
  return { command: "npm", args: ["start"], cwd: cadreDir, env };
}

export async function startCadre(
  scope: AsyncDisposableStack,
  cadreDir: string,
  databaseUrl: string,
): Promise<{ url: string; pid: number }> {
  const port = await freePort();
  const url = `http://${HOST}:${port}`;
  const launch = launchCadre({ cadreDir, dataDir: await scratchFolder(scope) });
  const env = { ...launch.env, HOST, PORT: String(port), DATABASE_URL: databaseUrl };
  const isReady = () => answers200(`${url}/healthz`);
  const { pid } = await startChild(scope, { ...launch, env, isReady });
  return { url, pid };
}

/** A run is the sendMessage mutation and then the runEvents subscription. */
export const cadre: Target = {
  healthPath: "/healthz",
  launch: launchCadre,
  async connect(site) {
    const { auth, agentId } = await provision(site);
    return async (text, conversationId, onText) => {
      const input = { agentId, conversationId, text };
      const run = await ask<{ id: string; conversationId: string }>(
        site.url,
        auth,
        operations.SEND_MESSAGE,
        { input },
      );
      await followRun(site.url, auth, run.id, onText);
      return run.conversationId;
    };
  },
};

// Trying an endpoint before it is saved. Admins configure these addresses, so they are trusted.
import {
  type Adaptation,
  type Endpoint,
  listModels,
  ModelError,
  providerModel,
} from "@cadre/agent-loop";
import { badInput, notFound, Refusal } from "@cadre/rules";
import type { EntityManager } from "@mikro-orm/postgresql";
import { type Static, Type } from "typebox";
import { type Call, Id, Input, isId, Line, operation, OrNull } from "../platform/index.ts";
import { apiKeyOf, modelCatalogue } from "./catalogue.ts";
import { Provider } from "./entities.ts";
import { ModelName, settingsOf } from "./model-settings.ts";

const LISTING_TIMEOUT_MS = 20_000;
const TEST_DEADLINES = { firstTokenMs: 60_000, idleMs: 30_000 };
const TEST_TIMEOUT_MS = 90_000;

export const BaseUrl = Line(2_000);
export const ApiKey = Type.Optional(
  OrNull(
    Type.String({
      maxLength: 8_000,
      pattern: "^\\s*[!-~]*\\s*$",
      patternHint: "must be one word of plain ASCII characters",
    }),
  ),
);

const EndpointInput = Input({
  baseUrl: BaseUrl,
  apiKey: ApiKey,
  providerId: Type.Optional(OrNull(Id)),
});

/** People paste the whole address of a request as often as its base. */
export function normalizeBaseUrl(text: string): string {
  const url = URL.parse(text.trim());
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw badInput("baseUrl", "baseUrl must be an address that starts with https:// or http://.");
  }
  if (url.username || url.password || url.search || url.hash) {
    throw badInput("baseUrl", "baseUrl must hold no password, ? or #. Put the key in apiKey.");
  }
  return url.origin + url.pathname.replace(/(\/chat\/completions|\/responses)?\/*$/, "");
}

/** A stored key goes only to the origin that it was entered for. */
export function keyMayGoTo(provider: Provider, baseUrl: string): boolean {
  return URL.parse(provider.baseUrl ?? "")?.origin === new URL(baseUrl).origin;
}

export async function requireProvider(em: EntityManager, id: string): Promise<Provider> {
  const provider = isId(id) && (await em.findOne(Provider, id));
  if (!provider) throw notFound("provider");
  return provider;
}

async function endpointFrom(input: Static<typeof EndpointInput>, call: Call): Promise<Endpoint> {
  const baseUrl = normalizeBaseUrl(input.baseUrl);
  const typedKey = input.apiKey?.trim() || null;
  if (typedKey || !input.providerId) return { baseUrl, apiKey: typedKey };
  const provider = await requireProvider(call.em, input.providerId);
  const apiKey = keyMayGoTo(provider, baseUrl) ? apiKeyOf(call.platform, provider) : null;
  return { baseUrl, apiKey };
}

function problemOf(error: unknown, timeout: AbortSignal): string {
  if (error instanceof ModelError) return error.message;
  if (timeout.aborted) return "The provider took too long to answer.";
  throw error;
}

export const listProviderModels = operation({
  name: "provider.listModels",
  input: EndpointInput,
  permission: "model:manage",
  effect: "read",
  async run(input, call) {
    const endpoint = await endpointFrom(input, call);
    const timeout = AbortSignal.timeout(LISTING_TIMEOUT_MS);
    return listModels(endpoint, timeout).catch((error: unknown) => {
      throw new Refusal("UNAVAILABLE", problemOf(error, timeout));
    });
  },
});

export interface ConnectionTest {
  answered: boolean;
  calledTool: boolean;
  milliseconds: number;
  problem: string | null;
  adaptations: Adaptation[];
}

const TEST_TOOL = {
  name: "confirm_connection",
  description: "Confirms that tool calls work.",
  parameters: { type: "object", properties: { word: { type: "string" } }, required: ["word"] },
};
const TEST_REQUEST = `Call the tool ${TEST_TOOL.name} with the word "ready".`;
const NO_TOOL_CALL = "The model answered but did not call the tool, so it may not expand skills.";

export const testProvider = operation({
  name: "provider.test",
  input: Input({ ...EndpointInput.properties, model: ModelName }),
  permission: "model:manage",
  effect: "read",
  async run({ model: name, ...input }, call): Promise<ConnectionTest> {
    (await modelCatalogue(call.platform)).requireEnabled();
    const endpoint = await endpointFrom(input, call);
    const provider = input.providerId && (await requireProvider(call.em, input.providerId));
    const settings = provider ? settingsOf(provider, name) : undefined;
    const model = providerModel({
      ...settings,
      ...endpoint,
      id: name,
      name,
      deadlines: TEST_DEADLINES,
    });
    const signal = AbortSignal.timeout(TEST_TIMEOUT_MS);
    const start = Date.now();
    const outcome = (answered: boolean, problem: string | null): ConnectionTest => ({
      answered,
      calledTool: problem === null,
      milliseconds: Date.now() - start,
      problem,
      adaptations: model.adaptations(),
    });
    try {
      const { parts } = await model.reply({
        system: "You are being tested.",
        tools: [TEST_TOOL],
        messages: [{ role: "user", parts: [{ type: "text", text: TEST_REQUEST }] }],
        signal,
        onDelta: () => {},
      });
      const calledTool = parts.some((part) => part.type === "call" && part.name === TEST_TOOL.name);
      return outcome(true, calledTool ? null : NO_TOOL_CALL);
    } catch (error) {
      return outcome(false, problemOf(error, signal));
    }
  },
});

export const testEmbeddingModel = operation({
  name: "provider.testEmbedding",
  input: Input({}),
  permission: "model:manage",
  effect: "read",
  async run(_input, { platform }): Promise<number> {
    const catalogue = await modelCatalogue(platform);
    catalogue.requireEnabled();
    if (!catalogue.embedder) throw new Refusal("UNAVAILABLE", "No embedding model is set.");
    const timeout = AbortSignal.timeout(TEST_TIMEOUT_MS);
    const [vector] = await catalogue.embedder.embed(["ready"], timeout).catch((error: unknown) => {
      throw new Refusal("UNAVAILABLE", problemOf(error, timeout));
    });
    return vector!.length;
  },
});

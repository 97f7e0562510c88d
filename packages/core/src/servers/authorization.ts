// Connecting by OAuth: the person is sent to sign in, and the web app brings back the answer.
import { badInput, notFound, Refusal } from "@cadre/rules";
import { Type } from "typebox";
import {
  type Call,
  hashToken,
  Id,
  Input,
  Line,
  Maybe,
  newToken,
  operation,
} from "../platform/index.ts";
import { listAfterCommit, requireConnectable } from "./connecting.ts";
import { targetOf } from "./credentials.ts";
import { type Challenge, type McpServer, ServerSecret, ToolList } from "./entities.ts";
import { ServerFailure, Unauthorized } from "./failures.ts";
import { bounded } from "./foreign-text.ts";
import { refreshTools } from "./listing.ts";
import type { Authority, Beginning } from "./oauth.ts";
import { Keeper } from "./secrets.ts";
import { holderOf, listHolderOf } from "./settings.ts";

const CALLBACK_PATH = "/servers/callback";
const PENDING_MS = 15 * 60_000;

async function refusingFailures<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof ServerFailure ? new Refusal("UNAVAILABLE", error.message) : error;
  }
}

/** What the server last said when it turned this person down. If it never has, it is asked now. */
async function challengeOf({ em, platform, actor }: Call, server: McpServer): Promise<Challenge> {
  if (server.transport === "OPENAPI") return {};
  const key = { serverId: server.id, holderId: listHolderOf(server, actor.id) };
  const known = (await em.findOne(ToolList, key))?.challenge;
  if (known) return known;
  const failure = await refreshTools(platform, server.id, actor.id);
  if (failure instanceof Unauthorized) return failure.challenge;
  if (failure) throw failure;
  return {};
}

/** A client belongs to one authorization server, and its secret is shown to no other. */
function givenClient(
  server: McpServer,
  keeper: Keeper,
  { issuer }: Authority,
): Beginning["client"] {
  if (!server.settings.clientId) return undefined;
  const held = keeper.get(server.id, "client");
  if (held?.issuer && held.issuer !== issuer) {
    const message =
      "The server now uses another authorization server. Its owner must set its client again.";
    throw new Refusal("CONFLICT", message);
  }
  return { client_id: server.settings.clientId, client_secret: held?.secret };
}

export const beginAuthorization = operation({
  name: "mcpServer.beginAuthorization",
  input: Input({
    id: Id,
    /** Where the person has the web app open. */
    origin: Type.String({ maxLength: 300, pattern: "^https?://[^/?#@\\s]+$" }),
  }),
  permission: "mcpServer:read",
  effect: "write",
  async prepare({ id, origin }, call) {
    const { em, platform, actor } = call;
    const server = await requireConnectable(call, id, "OAUTH");
    const { begin, findAuthority } = await import("./oauth.ts");
    return refusingFailures(async () => {
      const challenge = await challengeOf(call, server);
      const keeper = await new Keeper(platform, server).load(em, actor.id);
      const { url } = targetOf({ platform, server, personId: actor.id }, keeper);
      const authority = await findAuthority(server, url, challenge);
      const granted = keeper.get(holderOf(server, actor.id), "grant");
      const before = granted?.authority.issuer === authority.issuer ? granted.scope : undefined;
      const begun = await begin(server, {
        authority,
        client: givenClient(server, keeper, authority),
        scopes: [server.settings.scope, before, challenge.scope],
        state: `${id}.${newToken()}`,
        redirectUri: origin + CALLBACK_PATH,
      });
      return { ...begun, server, keeper };
    });
  },
  async run({ id }, { em, actor }, { address, pending, server, keeper }) {
    const expiresAt = Date.now() + PENDING_MS;
    await keeper.put(em, actor.id, "authorization", { ...pending, expiresAt });
    const client = keeper.get(id, "client");
    if (server.settings.clientId && !client?.issuer) {
      await keeper.put(em, id, "client", { ...client, issuer: pending.authority.issuer });
    }
    return address;
  },
});

export const finishAuthorization = operation({
  name: "mcpServer.finishAuthorization",
  input: Input({
    state: Line(200),
    code: Maybe(Line(10_000)),
    iss: Maybe(Line(2_000)),
    error: Maybe(Line(2_000)),
  }),
  permission: "mcpServer:read",
  effect: "write",
  async prepare({ state, code, iss, error }, call) {
    const { em, platform, actor } = call;
    const server = await requireConnectable(call, state.split(".")[0]!, "OAUTH");
    const keeper = await new Keeper(platform, server).load(em, actor.id);
    const pending = keeper.get(actor.id, "authorization");
    const isAwaited =
      pending && hashToken(pending.state) === hashToken(state) && Date.now() < pending.expiresAt;
    // Of two requests with one state, only the one that deletes it goes on.
    if (
      !isAwaited ||
      !(await em.nativeDelete(ServerSecret, keeper.asLoaded(actor.id, "authorization")!))
    ) {
      throw notFound("sign-in under way. Connect again");
    }
    if (!code)
      throw badInput(
        "code",
        `The sign-in was not completed: ${bounded(error ?? "no code came back", 100)}.`,
      );

    const { exchange } = await import("./oauth.ts");
    const grant = await refusingFailures(() => exchange(server, pending, code, iss ?? undefined));
    return { server, keeper, grant };
  },
  async run(_input, call, { server, keeper, grant }) {
    await keeper.put(call.em, holderOf(server, call.actor.id), "grant", grant);
    listAfterCommit(call, server.id);
    return server;
  },
});

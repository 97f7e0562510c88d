// Asking a server for its tools. Whatever the server does wrong ends as a stored status.
import type { Effect } from "@cadre/rules";
import type { ToolAnnotations } from "@modelcontextprotocol/client";
import type { Platform } from "../platform/index.ts";
import { liveServer, type Route, withTarget } from "./credentials.ts";
import { ServerFailure } from "./failures.ts";
import { listOperations } from "./openapi.ts";
import { sessions } from "./sessions.ts";
import { type Listing, storeFailure, storeListing } from "./tool-lists.ts";

export interface ListingOptions {
  isUpkeep?: boolean;
  /** An OpenAPI description is fetched again from its address. */
  refetch?: boolean;
}

function claimedEffect({ readOnlyHint, destructiveHint }: ToolAnnotations = {}): Effect {
  if (readOnlyHint) return "read";
  return destructiveHint === false ? "write" : "destructive";
}

function listMcpTools(route: Route, isUpkeep: boolean | undefined): Promise<Listing> {
  return withTarget(route, (target) =>
    sessions(route.platform).use(target, { isUpkeep }, async (session) => {
      const listed = await session.listTools();
      const tools = listed.tools.map(({ name, description = "", inputSchema, annotations }) => ({
        name,
        description: target.mask(description),
        inputSchema,
        effect: claimedEffect(annotations),
      }));
      return { ...listed, tools, protocol: session.protocol };
    }),
  );
}

/** Resolves with what went wrong, if anything did. */
export async function refreshTools(
  platform: Platform,
  serverId: string,
  personId: string,
  { isUpkeep, refetch = false }: ListingOptions = {},
): Promise<ServerFailure | undefined> {
  const server = await liveServer(platform, serverId);
  if (!server) return new ServerFailure("NOT_RUN", "It is switched off or in the trash.");
  const route = { platform, server, personId };
  try {
    const isApi = server.transport === "OPENAPI";
    await storeListing(
      route,
      await (isApi ? listOperations(route, refetch) : listMcpTools(route, isUpkeep)),
    );
    return undefined;
  } catch (error) {
    if (!(error instanceof ServerFailure)) throw error;
    if (!sessions(platform).hasEnded) await storeFailure(route, error);
    return error;
  }
}

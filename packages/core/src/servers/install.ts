import type { Platform } from "../platform/index.ts";
import { installKind } from "../sharing/index.ts";
import { installedToolSources } from "../tools/index.ts";
import { SERVER_KIND } from "./servers.ts";
import { toolsOfServers } from "./tools.ts";
import { upkeep } from "./upkeep.ts";

export function installServers(platform: Platform): void {
  installKind(platform, SERVER_KIND);
  installedToolSources(platform).push((em, servers, personId) =>
    toolsOfServers(
      platform,
      em,
      servers.map(({ id }) => id),
      personId,
    ),
  );
  upkeep(platform).start();
  platform.beforeClose(() => upkeep(platform).end());
}

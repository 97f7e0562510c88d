// A second Cadre on the same database, in this process, so that `activate` can be timed alone.
import { importFrom } from "../lib/checkout.ts";

interface Platform {
  counters: { read(): Promise<void> };
  close(): Promise<void>;
}

interface Core {
  assemble(options: object): Promise<Platform>;
  planRun(platform: Platform, request: object): Promise<object>;
  activatorToolset: { tools: [{ run(input: object, plan: object): Promise<{ text: string }> }] };
}

export type Activate = (intent: string) => Promise<string>;

/** What it gives plans a run as things stand, and hands over that run's `activate`. */
export async function openInProcess(
  scope: AsyncDisposableStack,
  cadreDir: string,
  databaseUrl: string,
): Promise<(run: { userId: string; agentId: string }) => Promise<Activate>> {
  const core = await importFrom<Core>(cadreDir, [
    "apps/server/src/assemble.ts",
    "packages/core/src/agents/index.ts",
    "packages/core/src/activator/index.ts",
  ]);
  const log = { info() {}, warn: console.error, error: console.error };
  const platform = await core.assemble({ databaseUrl, secretKey: "opens no secret", log });
  scope.defer(() => platform.close());
  const [tool] = core.activatorToolset.tools;
  return async (run) => {
    await platform.counters.read();
    const plan = await core.planRun(platform, run);
    return async (intent) => (await tool.run({ intent }, plan)).text;
  };
}

// A subject is a target that is up and can be measured.
import { answers200, type Child, freePort, HOST, startChild } from "./lib/child.ts";
import type { Postgres } from "./lib/postgres.ts";
import { scratchFolder } from "./lib/scratch.ts";
import type { Mock } from "./mock/start.ts";
import { direct } from "./targets/direct.ts";
import { type TargetName, TARGETS } from "./targets/catalog.ts";
import type { Send } from "./targets/target.ts";

/** What all subjects share. */
export interface Rig {
  scope: AsyncDisposableStack;
  postgres: Postgres;
  mock: Mock;
}

export interface Subject {
  name: TargetName | "direct";
  send: Send;
  /** Absent from the baseline. */
  server?: Child;
}

export interface ServerSubject extends Subject {
  name: TargetName;
  server: Child;
  /** Starts it again, on the same database, after it was stopped. */
  start(): Promise<Child>;
}

export function baseline({ mock }: Rig): Subject {
  return { name: "direct", send: direct(mock.baseUrl) };
}

export async function startSubject(
  rig: Rig,
  name: TargetName,
  cadreDir: string,
): Promise<ServerSubject> {
  const target = TARGETS[name];
  const port = await freePort();
  const url = `http://${HOST}:${port}`;
  const site = {
    url,
    modelUrl: rig.mock.baseUrl,
    dataDir: await scratchFolder(rig.scope),
    cadreDir,
  };
  const launch = target.launch(site);
  const env = {
    ...launch.env,
    HOST,
    PORT: String(port),
    DATABASE_URL: await rig.postgres.createDatabase(),
  };

  const start = () =>
    startChild(rig.scope, { ...launch, env, isReady: () => answers200(url + target.healthPath) });
  return {
    name,
    server: await start(),
    start,
    send: await target.connect(site),
  };
}

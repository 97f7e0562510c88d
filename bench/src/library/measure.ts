// Times Cadre's lists, searches and saves on a large installation, one request at a time.
import { now } from "../lib/clock.ts";
import { ask, authorize } from "../lib/graphql.ts";
import { openPostgres } from "../lib/postgres.ts";
import { percentile } from "../lib/stats.ts";
import { environment, type Report } from "../report.ts";
import { ADMIN, startCadre } from "../targets/cadre.ts";
import { startCountingProxy } from "./counting-proxy.ts";
import { type Request, requests } from "./requests.ts";
import { MANAGER_EMAIL, seed } from "./seed.ts";

const WARM_UP_TURNS = 40;
const TIMED_TURNS = 200;
const PAGE_SIZE = 50;
const COUNTED_PAGE_SIZES = [10, 200];

interface Timing extends Pick<Request, "name" | "viewer"> {
  p50Ms: number;
  p95Ms: number;
  /** For each counted page size. */
  statements: number[];
}

export interface LibraryReport {
  environment: Report["environment"];
  scale: number;
  /** The slowest first. */
  timings: Timing[];
}

export async function benchmarkLibrary(
  scope: AsyncDisposableStack,
  cadreDir: string,
  scale: number,
): Promise<LibraryReport> {
  const postgres = await openPostgres(scope);
  const databaseUrl = await postgres.createDatabase();
  const { url: timedUrl } = await startCadre(scope, cadreDir, databaseUrl);
  // A second server, so that counting adds nothing to the times.
  const proxy = await startCountingProxy(scope, databaseUrl);
  const { url: countedUrl } = await startCadre(scope, cadreDir, proxy.url);

  console.error("Filling the database");
  const seeded = await seed(databaseUrl, scale);
  const auth = {
    admin: await authorize(timedUrl, ADMIN),
    manager: await authorize(timedUrl, { ...ADMIN, email: MANAGER_EMAIL }),
  };

  const timings: Timing[] = [];
  for (const request of requests(seeded)) {
    const { name, viewer, query } = request;
    console.error(`Measuring ${name} as ${viewer}`);
    const send = (url: string, turn: number, first: number): Promise<unknown> =>
      ask(url, auth[viewer], query, { first, ...request.variables(turn) });

    const times: number[] = [];
    let turn = 0;
    for (; turn < WARM_UP_TURNS + TIMED_TURNS; turn++) {
      const start = now();
      await send(timedUrl, turn, PAGE_SIZE);
      if (turn >= WARM_UP_TURNS) times.push(now() - start);
    }

    const statements: number[] = [];
    for (const first of COUNTED_PAGE_SIZES) {
      // The least of three leaves out cold caches and the server's periodic sweep.
      const counts: number[] = [];
      while (counts.length < 3) {
        proxy.statements = 0;
        await send(countedUrl, (turn += 4), first);
        counts.push(proxy.statements);
      }
      statements.push(Math.min(...counts));
    }
    timings.push({
      name,
      viewer,
      p50Ms: percentile(times, 50),
      p95Ms: percentile(times, 95),
      statements,
    });
  }
  timings.sort((first, second) => second.p95Ms - first.p95Ms);
  return { environment: environment(postgres.version), scale, timings };
}

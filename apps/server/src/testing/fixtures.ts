// A real server on a database of its own, for each test file.
import { operator, setUpFromSettings } from "@cadre/core/access";
import { invoke } from "@cadre/core/platform";
import { createDatabase, query } from "@cadre/testkit/database";
import { type ModelServer, startModelServer } from "@cadre/testkit/model-server";
import { PASSWORD, Person, unique } from "@cadre/testkit/person";
import { pino } from "pino";
import { expect, test as base } from "vitest";
import { assemble, type CoreOptions } from "../assemble.ts";
import { serve } from "../http/server.ts";

export const ADMIN_EMAIL = "admin@example.com";

export async function startServer(
  databaseUrl: string,
  options: Partial<CoreOptions> = {},
  publicUrl?: string,
) {
  const logged: string[] = [];
  const log = pino({}, { write: (line) => void logged.push(line) });
  const platform = await assemble({ databaseUrl, secretKey: "a key for tests", log, ...options });
  const server = await serve(platform, { host: "127.0.0.1", port: 0, publicUrl });
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= server.close().then(() => platform.close()));
  return { url: server.url, platform, logged, stop, [Symbol.asyncDispose]: stop };
}

export async function startCadre(options: Partial<CoreOptions> = {}) {
  const database = await createDatabase();
  const server = await startServer(database.url, options);
  const firstAdmin = { email: ADMIN_EMAIL, name: "Admin", password: PASSWORD };
  await invoke(setUpFromSettings, firstAdmin, operator(server.platform));
  return {
    ...server,
    databaseUrl: database.url,
    admin: await new Person(server.url).signsIn(ADMIN_EMAIL),
    sql: (statement: string) => query(database.url, statement),
    /** A skill's or agent's row, with its grants and the number of its revisions. */
    async stored({ id }: { id: string }) {
      const [row] = await query(
        database.url,
        `select *,
           (select json_agg(grants order by principal_id) from grants where shareable_id = id) as grants,
           (select count(*)::int from revisions where shareable_id = id) as revisions
         from shareables where id = '${id}'`,
      );
      return row;
    },
    async [Symbol.asyncDispose]() {
      await server.stop();
      await database.drop();
    },
  };
}

export type Cadre = Awaited<ReturnType<typeof startCadre>>;

/** A scripted model, added as a provider. `reference` is what an agent's `model` takes. */
export async function addModel(admin: Person, apiKey = "sk-test") {
  const server = await startModelServer();
  const name = unique("provider");
  const provider = { name, baseUrl: server.baseUrl, apiKey, models: server.models };
  const { id } = await admin.mutate("createProvider", provider);
  const reference = `${name}/${server.models[0]}`;
  return Object.assign(server, { id, reference, [Symbol.asyncDispose]: () => server.close() });
}

interface Fixtures {
  cadre: Cadre;
  admin: Person;
  /** Three members, new for each test. */
  owner: Person;
  editor: Person;
  member: Person;
  model: ModelServer & { id: string; reference: string };
}

export const test = base.extend<Fixtures>({
  cadre: [
    // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from its pattern.
    async ({}, provide) => {
      await using cadre = await startCadre();
      await provide(cadre);
    },
    { scope: "file" },
  ],
  admin: ({ cadre }, provide) => provide(cadre.admin),
  owner: async ({ admin }, provide) => provide(await admin.addsPerson("owner")),
  editor: async ({ admin }, provide) => provide(await admin.addsPerson("editor")),
  member: async ({ admin }, provide) => provide(await admin.addsPerson("member")),
  model: async ({ admin }, provide) => {
    await using model = await addModel(admin);
    await provide(model);
    model.assertComplete();
  },
});

/** The refusal that a call ends in. It fails the test if there is none. */
export function refusalOf(call: Promise<unknown>): Promise<any> {
  return call.then(
    (value) => Promise.reject(new Error(`It was not refused: ${JSON.stringify(value)}`)),
    (error) => ({ ...error.extensions, message: error.message }),
  );
}

/** Resolves once a statement on this database is waiting for a lock. */
export async function untilALockIsAwaited(cadre: Cadre): Promise<void> {
  const waiting =
    "select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()";
  await expect.poll(() => cadre.sql(waiting), { timeout: 10_000 }).toHaveLength(1);
}

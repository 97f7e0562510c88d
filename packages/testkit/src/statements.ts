import pg from "pg";

/** Every statement that this process sends to PostgreSQL during `work`, by name if it has one. */
export async function statementsDuring(work: () => Promise<unknown>): Promise<string[]> {
  const statements: string[] = [];
  const original = Object.getOwnPropertyDescriptor(pg.Client.prototype, "query")!;
  pg.Client.prototype.query = function (this: pg.Client, ...args: any[]) {
    statements.push(args[0].name ?? args[0].text ?? args[0]);
    return original.value.apply(this, args);
  };
  try {
    await work();
  } finally {
    Object.defineProperty(pg.Client.prototype, "query", original);
  }
  // The sweep for orphaned runs goes by the clock, whatever the server is asked.
  return statements.filter((statement) => statement !== "suspect-runs");
}

/** Opens a transaction, runs the statement in it, and keeps its locks until released. */
export async function holdLocks(url: string, statement: string) {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  await client.query(`begin; ${statement}`);
  return {
    async release() {
      await client.query("commit");
      await client.end();
    },
  };
}

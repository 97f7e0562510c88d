// Stands between a server and PostgreSQL, and counts the statements that pass.
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { HOST } from "../lib/child.ts";

/** The protocol's simple Query, and the Execute of a prepared statement. */
const STATEMENT_TYPES = new Set(["Q", "E"]);

export interface CountingProxy {
  url: string;
  statements: number;
}

export async function startCountingProxy(
  scope: AsyncDisposableStack,
  databaseUrl: string,
): Promise<CountingProxy> {
  const url = new URL(databaseUrl);
  const upstream = { host: url.hostname, port: Number(url.port || 5432), noDelay: true };
  const proxy = { url: "", statements: 0 };

  const server = createServer({ noDelay: true }, (client) => {
    const database = connect(upstream);
    client.pipe(database).pipe(client);
    client.on("error", () => database.destroy());
    database.on("error", () => client.destroy());

    let unread = Buffer.alloc(0);
    // Only the first message has no type byte before its length.
    let typeLength = 0;
    client.on("data", (chunk: Buffer) => {
      unread = Buffer.concat([unread, chunk]);
      while (unread.length >= typeLength + 4) {
        const length = typeLength + unread.readInt32BE(typeLength);
        if (unread.length < length) break;
        if (STATEMENT_TYPES.has(unread.toString("latin1", 0, typeLength))) proxy.statements++;
        unread = unread.subarray(length);
        typeLength = 1;
      }
    });
  });
  await once(server.listen(0, HOST), "listening");
  scope.defer(() => void server.close());

  url.port = String((server.address() as AddressInfo).port);
  proxy.url = url.href;
  return proxy;
}

import { once } from "node:events";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { ROLE } from "./cluster.ts";

/** Only a part of the socket's name: no TCP port is opened. */
export const PORT = 5432;
export const SOCKET_NAME = `.s.PGSQL.${PORT}`;

/** The limit on macOS. Linux allows four bytes more. */
const MAX_SOCKET_PATH_BYTES = 103;

/** The cluster's folder, or a link to it for this process when its path is too long for a socket. */
export function socketFolder(cluster: string): string {
  if (Buffer.byteLength(join(cluster, SOCKET_NAME)) <= MAX_SOCKET_PATH_BYTES) return cluster;
  // Not TMPDIR, which can be long too.
  const folder = mkdtempSync("/tmp/cadre-socket-");
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const link = join(folder, "postgres");
  symlinkSync(cluster, link);
  return link;
}

export function connectionUrl(folder: string): string {
  return `postgresql://${ROLE}@${encodeURIComponent(folder)}:${PORT}/postgres?sslmode=disable`;
}

export async function isListening(folder: string): Promise<boolean> {
  const socket = connect(join(folder, SOCKET_NAME));
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

// Writes a zip, a file at a time.
import { constants } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { crc32, deflateRaw, deflateRawSync } from "node:zlib";
import { Zip, type ZipInputFile } from "fflate";

/** Up to this size, handing the work to another thread takes longer than doing it. */
export const QUICK_BYTES = 128_000;

const DEFLATE = 8;
const UNIX = 3;
const FASTEST = { level: 1 };

export interface PackedFile {
  path: string;
  bytes: Buffer;
  executable: boolean;
  /** A symbolic link. */
  link?: boolean;
}

export function isExecutable(mode: number): boolean {
  return (mode & 0o100) !== 0;
}

export function isLink(mode: number): boolean {
  return (mode & constants.S_IFMT) === constants.S_IFLNK;
}

export async function* zip(
  files: AsyncIterable<PackedFile> | Iterable<PackedFile>,
): AsyncGenerator<Buffer> {
  const written: Uint8Array[] = [];
  const writer = new Zip((error, chunk) => {
    if (error) throw error;
    written.push(chunk);
  });

  for await (const { path, bytes, executable, link } of files) {
    const mode = (link ? constants.S_IFLNK : constants.S_IFREG) | (executable ? 0o755 : 0o644);
    const entry: ZipInputFile = {
      filename: path,
      size: bytes.length,
      crc: crc32(bytes),
      compression: DEFLATE,
      os: UNIX,
      attrs: mode << 16,
    };
    writer.add(entry);
    entry.ondata!(null, await deflate(bytes), true);
    yield Buffer.concat(written.splice(0));
  }
  writer.end();
  yield Buffer.concat(written);
}

/** Node's zlib, as it is several times quicker than fflate's own. */
async function deflate(bytes: Buffer): Promise<Buffer<ArrayBuffer>> {
  if (bytes.length > QUICK_BYTES) return promisify(deflateRaw)(bytes, FASTEST);
  await setImmediate();
  return deflateRawSync(bytes, FASTEST);
}

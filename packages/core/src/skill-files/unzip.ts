// Reads a zip that anyone may have made. Its whole directory is checked before a byte is inflated.
import { isUtf8 } from "node:buffer";
import { promisify } from "node:util";
import { crc32, inflateRaw, inflateRawSync } from "node:zlib";
import { badInput, MAX_IMPORT_BYTES, Refusal } from "@cadre/rules";
import { type Entry, fromBufferPromise, getFileNameLowLevel, type ZipFile } from "yauzl";
import { IMPORT_SIZE, MAX_IMPORT_ENTRIES, pastLimit } from "./limits.ts";
import { cleanPath, dependenciesOf, escapes, isClutter, isUnusable } from "./paths.ts";
import { type ImportProblem, skipped } from "./problems.ts";
import { isExecutable, isLink, type PackedFile, QUICK_BYTES } from "./zip.ts";

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
const SMALLEST_CHUNK = 64;
/** Chinese Windows writes these pairs of bytes. In code page 437 they would be lines and boxes. */
const GB2312 = /^(?:[ -~]|[\xa1-\xf7][\xa1-\xfe])*$/;

export interface Unpacked {
  files: PackedFile[];
  problems: ImportProblem[];
}

export function isZip(bytes: Buffer): boolean {
  return ["504b0304", "504b0506"].includes(bytes.toString("hex", 0, 4));
}

export async function unzip(archive: Buffer): Promise<Unpacked> {
  try {
    const zip = await fromBufferPromise(archive, { decodeStrings: false });
    const { entries, problems } = await readDirectory(zip);
    const files: PackedFile[] = [];
    for (const [path, entry] of entries) {
      const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
      const packed = archive.subarray(fileDataStart, fileDataStart + entry.compressedSize);
      const bytes = entry.isCompressed() ? await inflate(path, packed, entry) : packed;
      if (crc32(bytes) !== entry.crc32) throw new Error(`${path} is damaged`);
      files.push({ path, bytes, executable: isExecutable(modeOf(entry)) });
    }
    return { files, problems };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw badInput("file", `The zip cannot be read: ${(error as Error).message}`);
  }
}

async function readDirectory(
  zip: ZipFile,
): Promise<{ entries: Map<string, Entry>; problems: ImportProblem[] }> {
  if (zip.entryCount > MAX_IMPORT_ENTRIES) {
    throw pastLimit(`The zip has more than ${MAX_IMPORT_ENTRIES.toLocaleString("en")} entries`);
  }
  const entries = new Map<string, Entry>();
  const leftOut = new Map<string, string>();
  let packedBytes = 0;
  let unpackedBytes = 0;

  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    if (escapes(name)) {
      throw badInput("file", `The zip has a path that leaves its folder: ${JSON.stringify(name)}.`);
    }
    unpackedBytes += entry.uncompressedSize;
    if (unpackedBytes > MAX_IMPORT_BYTES) {
      throw pastLimit(`The zip unpacks to more than ${IMPORT_SIZE}`);
    }
    packedBytes += entry.compressedSize;
    if (packedBytes > zip.fileSize) throw new Error("its entries overlap");

    const path = cleanPath(name);
    if (path === "" || isClutter(path)) continue;
    const dependencies = dependenciesOf(path);
    if (dependencies) leftOut.set(dependencies, "Installed packages are left out.");
    if (dependencies || /[\\/]$/.test(name)) continue;

    const reason = entries.has(path)
      ? "A second file of this path is left out."
      : unfit(path, entry);
    if (reason) leftOut.set(path, reason);
    else entries.set(path, entry);
  }
  return { entries, problems: [...leftOut].map(([path, reason]) => skipped(path, reason)) };
}

function unfit(path: string, entry: Entry): string | undefined {
  if (isLink(modeOf(entry))) return "A symbolic link is not followed.";
  if (isUnusable(path)) return "Its path is too long or too deep, or holds a control character.";
  if (entry.canDecodeFileData()) return undefined;
  const fault = entry.isEncrypted()
    ? "is encrypted"
    : "is compressed by a method other than Deflate";
  throw new Error(`${path} ${fault}`);
}

function modeOf({ externalFileAttributes }: Entry): number {
  return externalFileAttributes >>> 16;
}

/** Many programs do not say how they encoded a name. macOS writes UTF-8 without the flag. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const isUnicode = isUtf8(fileNameRaw);
  const hasUnicodeField = extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
  if (!isUnicode && !hasUnicodeField && GB2312.test(fileNameRaw.toString("latin1"))) {
    return new TextDecoder("gbk").decode(fileNameRaw);
  }
  const flags = isUnicode ? UTF8_FLAG : generalPurposeBitFlag;
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, true);
}

/** Stops at the declared size, which is what the limits were checked against. */
async function inflate(path: string, packed: Buffer, entry: Entry): Promise<Buffer> {
  const size = entry.uncompressedSize;
  const options = { maxOutputLength: size || 1, chunkSize: size + SMALLEST_CHUNK };
  try {
    const isQuick = Math.max(size, packed.length) <= QUICK_BYTES;
    return isQuick ? inflateRawSync(packed, options) : await promisify(inflateRaw)(packed, options);
  } catch (error) {
    if (!(error instanceof RangeError)) throw new Error(`${path} is damaged`, { cause: error });
    const message = `${path} unpacks to more than the zip says it does.`;
    throw new Refusal("LIMIT_EXCEEDED", message, { field: "file" });
  }
}

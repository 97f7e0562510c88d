import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { Plugin } from "vite";

const COMPRESSORS = { br: promisify(brotliCompress), gz: promisify(gzip) };

/** Writes the .br and .gz files that the server sends, so that it compresses nothing itself. */
export function precompress(): Plugin {
  return {
    name: "precompress",
    async writeBundle({ dir }, bundle) {
      const paths = Object.keys(bundle)
        .filter((name) => /\.(js|css)$/.test(name))
        .map((name) => join(dir!, name));
      const writes = paths.flatMap((path) =>
        Object.entries(COMPRESSORS).map(async ([ending, compress]) =>
          writeFile(`${path}.${ending}`, await compress(await readFile(path))),
        ),
      );
      await Promise.all(writes);
    },
  };
}

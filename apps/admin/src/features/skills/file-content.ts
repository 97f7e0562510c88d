import type { BundledFile } from "./files.ts";

/** Unsaved files must fit both the browser's store of drafts and one request. */
export const MOST_UNSAVED_BYTES = 3_000_000;
export const MOST_OPENED_BYTES = 1_000_000;

export function withText({ path, hash }: Omit<BundledFile, "size">, text: string): BundledFile {
  return { path, hash, size: new TextEncoder().encode(text).length, text };
}

function asText(bytes: Uint8Array): string | undefined {
  if (bytes.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export async function readUpload(path: string, upload: File): Promise<BundledFile> {
  const bytes = new Uint8Array(await upload.arrayBuffer());
  const text = asText(bytes);
  if (text !== undefined) return withText({ path }, text);
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { path, size: bytes.length, base64 };
}

/** As bare bytes, whatever the file is: a browser must not render a page from a skill. */
export function blobOf({ text, base64 = "" }: Pick<BundledFile, "text" | "base64">): Blob {
  const content = text ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return new Blob([content], { type: "application/octet-stream" });
}

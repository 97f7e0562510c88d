import { type ComponentType, useEffect, useState } from "react";
import type { MarkdownProps } from "./Markdown.tsx";

let loaded: { Markdown: ComponentType<MarkdownProps> } | undefined;

export async function loadMarkdown(): Promise<typeof loaded> {
  // Without it, the words are shown as they are.
  loaded ??= await import("./Markdown.tsx").catch(() => undefined);
  return loaded;
}

/** The renderer, once it has loaded. Suspense would hold a transcript back for 300 ms. */
export function useMarkdown(): typeof loaded {
  const [renderer, setRenderer] = useState(loaded);
  useEffect(() => {
    if (!renderer) void loadMarkdown().then(setRenderer);
  }, [renderer]);
  return renderer;
}

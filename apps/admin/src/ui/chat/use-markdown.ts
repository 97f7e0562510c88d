import { type ComponentType, useEffect, useState } from "react";
import type { MarkdownProps } from "./Markdown.tsx";

let loaded: { Markdown: ComponentType<MarkdownProps> } | undefined;

/** The renderer, once it has loaded. Suspense would hold a transcript back for 300 ms. */
export function useMarkdown(): typeof loaded {
  const [renderer, setRenderer] = useState(loaded);
  useEffect(() => {
    if (renderer) return;
    import("./Markdown.tsx").then(
      (module) => setRenderer((loaded = module)),
      // Without it, the words are shown as they are.
      () => undefined,
    );
  }, [renderer]);
  return renderer;
}

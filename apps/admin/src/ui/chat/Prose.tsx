import { CatchBoundary } from "@tanstack/react-router";
import type { ReactNode } from "react";
import type { MarkdownProps } from "./Markdown.tsx";
import classes from "./Transcript.module.css";
import { useMarkdown } from "./use-markdown.ts";

/** The words stay readable while the Markdown renderer loads, and if it fails on them. */
export function Prose(props: MarkdownProps): ReactNode {
  const renderer = useMarkdown();
  const plain = <div className={classes.plain}>{props.text}</div>;
  if (!renderer) return plain;
  return (
    <CatchBoundary getResetKey={() => String(props.unfinished)} errorComponent={() => plain}>
      <renderer.Markdown {...props} />
    </CatchBoundary>
  );
}

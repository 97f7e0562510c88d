import { CatchBoundary } from "@tanstack/react-router";
import { lazy, type ReactNode, Suspense } from "react";
import type { MarkdownProps } from "./Markdown.tsx";
import classes from "./Transcript.module.css";

const Markdown = lazy(async () => ({ default: (await import("./Markdown.tsx")).Markdown }));

/** The words stay readable while the Markdown renderer loads, and if it fails on them. */
export function Prose(props: MarkdownProps): ReactNode {
  const plain = <div className={classes.plain}>{props.text}</div>;
  return (
    <CatchBoundary getResetKey={() => String(props.unfinished)} errorComponent={() => plain}>
      <Suspense fallback={plain}>
        <Markdown {...props} />
      </Suspense>
    </CatchBoundary>
  );
}

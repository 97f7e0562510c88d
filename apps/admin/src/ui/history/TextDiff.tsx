import { UnstyledButton } from "@mantine/core";
import { Fragment, type ReactNode, useMemo, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import classes from "./history.module.css";
import { diffText } from "./text-diff.ts";
import { texts } from "./texts.ts";

/** Lines shown on each side of a change, counting its own. */
const context = 3;
const fewestFolded = 3;

export function TextDiff({ before, after }: { before: string; after: string }): ReactNode {
  const pieces = useMemo(() => diffText(before, after), [before, after]);
  return pieces.map((piece, index) =>
    "same" in piece ? (
      <Unchanged
        key={index}
        text={piece.same}
        head={index === 0 ? 0 : context}
        tail={index === pieces.length - 1 ? 0 : context}
      />
    ) : (
      <Fragment key={index}>
        {piece.removed && <del>{withVisibleBreaks(piece.removed)}</del>}
        {piece.added && <ins>{withVisibleBreaks(piece.added)}</ins>}
      </Fragment>
    ),
  );
}

/** A change of line breaks alone would have nothing to colour. */
function withVisibleBreaks(text: string): string {
  return text.trim() ? text : text.replaceAll("\n", "↵\n");
}

function Unchanged({ text, head, tail }: { text: string; head: number; tail: number }): ReactNode {
  const t = useTexts(texts);
  const [unfolded, setUnfolded] = useState(false);
  const lines = text.split("\n");
  const folded = lines.length - head - tail;
  if (unfolded || folded < fewestFolded) return text;
  return (
    <>
      {lines.slice(0, head).join("\n")}
      <UnstyledButton className={classes.folded} onClick={() => setUnfolded(true)}>
        {t.unchanged(folded)}
      </UnstyledButton>
      {lines.slice(head + folded).join("\n")}
    </>
  );
}

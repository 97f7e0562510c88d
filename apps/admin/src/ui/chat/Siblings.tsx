import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, use } from "react";
import { useTexts } from "../../lib/texts.ts";
import { QuietButton } from "../inspector/QuietButton.tsx";
import { conversationTexts } from "./texts.ts";
import classes from "./Transcript.module.css";
import type { Turn } from "./turns.ts";
import { BranchingContext } from "./use-branching.ts";

/** "2 of 3", between arrows that keep the focus when they can go no further. */
export function Siblings({ turn: { runId, siblingIds } }: { turn: Turn }): ReactNode {
  const t = useTexts(conversationTexts);
  const { canSwitch, goTo } = use(BranchingContext)!;
  const index = siblingIds.indexOf(runId);

  const arrow = (step: "previous" | "next", to: string | undefined, icon: ReactNode): ReactNode => (
    <QuietButton
      data-step={step}
      aria-label={t.steps[step]}
      aria-disabled={!canSwitch || !to}
      onClick={() => canSwitch && to && goTo({ runId: to, step })}
    >
      {icon}
    </QuietButton>
  );

  return (
    <>
      {arrow("previous", siblingIds[index - 1], <ChevronLeft size={14} />)}
      <span className={classes.count}>{t.versionOf(index + 1, siblingIds.length)}</span>
      {arrow("next", siblingIds[index + 1], <ChevronRight size={14} />)}
    </>
  );
}

import { Button } from "@mantine/core";
import { ScanSearch } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { defineTexts, useTexts } from "../../lib/texts.ts";
import { QuietButton } from "./QuietButton.tsx";

const InspectorDrawer = lazy(async () => ({
  default: (await import("./InspectorDrawer.tsx")).InspectorDrawer,
}));

const texts = defineTexts({
  en: { inspect: "Inspect this answer" },
  zh: { inspect: "检查此回答" },
});

export interface InspectedRun {
  runId: string;
  /** For a manager, the feedback through which the run was sent. */
  feedbackId?: string;
}

export function InspectButton({ labelled, ...run }: InspectedRun & { labelled?: true }): ReactNode {
  const t = useTexts(texts);
  const [opener, setOpener] = useState<HTMLElement>();

  function close(): void {
    setOpener(undefined);
    opener?.focus();
  }

  return (
    <>
      {labelled ? (
        <Button
          variant="default"
          leftSection={<ScanSearch />}
          onClick={(event) => setOpener(event.currentTarget)}
        >
          {t.inspect}
        </Button>
      ) : (
        <QuietButton aria-label={t.inspect} onClick={(event) => setOpener(event.currentTarget)}>
          <ScanSearch size={14} />
        </QuietButton>
      )}
      {opener && (
        <Suspense>
          <InspectorDrawer run={run} onClose={close} />
        </Suspense>
      )}
    </>
  );
}

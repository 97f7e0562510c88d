import { ActionIcon, Tooltip } from "@mantine/core";
import { useLocation, useNavigate } from "@tanstack/react-router";
import { History } from "lucide-react";
import { lazy, type ReactNode, Suspense, useRef } from "react";
import { useTexts } from "../../lib/texts.ts";
import type { ThingProps } from "../shareable/controls.tsx";
import { shareableTexts } from "../shareable/texts.ts";

const HistoryDrawer = lazy(async () => ({
  default: (await import("./HistoryDrawer.tsx")).HistoryDrawer,
}));

/** The history is at #history, so that it can be linked to and the editor stays open behind it. */
export function HistoryButton({ thing }: ThingProps): ReactNode {
  const t = useTexts(shareableTexts);
  const navigate = useNavigate();
  const button = useRef<HTMLButtonElement>(null);
  const opened = useLocation({ select: ({ hash }) => hash === "history" });
  const here = { to: ".", search: true, resetScroll: false } as const;

  async function close(): Promise<void> {
    await navigate({ ...here, replace: true });
    button.current?.focus();
  }

  return (
    <>
      <Tooltip label={t.history}>
        <ActionIcon
          ref={button}
          variant="default"
          size={32}
          aria-label={t.history}
          onClick={() => navigate({ ...here, hash: "history" })}
        >
          <History />
        </ActionIcon>
      </Tooltip>
      <Suspense>{opened && <HistoryDrawer thing={thing} onClose={close} />}</Suspense>
    </>
  );
}

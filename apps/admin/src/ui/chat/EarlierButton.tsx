import { Button } from "@mantine/core";
import {
  type ReactNode,
  type RefObject,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  useTransition,
} from "react";
import type { CombinedError } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { ErrorAlert } from "../problems.tsx";
import { conversationTexts } from "./texts.ts";

interface EarlierButtonProps {
  viewport: RefObject<HTMLElement | null>;
  onLoad: () => Promise<Outcome>;
}

/** Presses itself when the reader comes near, unless the last try failed. */
export function EarlierButton({ viewport, onLoad }: EarlierButtonProps): ReactNode {
  const t = useTexts(conversationTexts);
  const button = useRef<HTMLButtonElement>(null);
  const [loading, startLoading] = useTransition();
  const [error, setError] = useState<CombinedError>();

  function load(): void {
    startLoading(async () => setError((await onLoad()).error));
  }

  const approach = useEffectEvent(load);
  useEffect(() => {
    if (loading || error) return undefined;
    const observer = new IntersectionObserver(
      (entries) => entries.at(-1)!.isIntersecting && approach(),
      { root: viewport.current, rootMargin: "600px" },
    );
    observer.observe(button.current!);
    return () => observer.disconnect();
  }, [viewport, loading, error]);

  return (
    <>
      <Button ref={button} variant="default" size="xs" mx="auto" loading={loading} onClick={load}>
        {t.showEarlier}
      </Button>
      <ErrorAlert error={error} />
    </>
  );
}

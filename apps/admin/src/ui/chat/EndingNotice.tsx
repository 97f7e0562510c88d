import { Button } from "@mantine/core";
import { CircleAlert, CircleStop, Hourglass, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { Notice } from "./Notice.tsx";
import { conversationTexts } from "./texts.ts";
import type { Turn } from "./turns.ts";

interface EndingNoticeProps {
  turn: Turn;
  onSendAgain?: () => void;
}

/** Why an answer may not be whole. */
export function EndingNotice({ turn, onSendAgain }: EndingNoticeProps): ReactNode {
  const t = useTexts(conversationTexts);
  const { failure, reachedRoundLimit } = turn;
  // Sending the same again would repeat the work up to the same limit.
  if (failure ? failure.code === "ROUND_LIMIT" : reachedRoundLimit) {
    return <Notice icon={<Hourglass />} text={t.roundLimit} />;
  }
  if (!failure) return null;

  const stopped = failure.code === "CANCELLED";
  const explained = { CANCELLED: t.stopped, INTERRUPTED: t.interrupted, EXPIRED: t.expired }[
    failure.code
  ];
  return (
    <Notice
      icon={stopped ? <CircleStop /> : <CircleAlert color="var(--mantine-color-error)" />}
      text={explained ?? `${t.failed} ${failure.message}`}
    >
      {onSendAgain && (
        <Button
          variant="default"
          size="xs"
          leftSection={<RotateCw size={13} />}
          onClick={onSendAgain}
        >
          {t.sendAgain}
        </Button>
      )}
    </Notice>
  );
}

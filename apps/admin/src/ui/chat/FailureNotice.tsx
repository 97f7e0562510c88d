import { Button } from "@mantine/core";
import { CircleAlert, CircleStop, Hourglass, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { Notice } from "./Notice.tsx";
import { conversationTexts } from "./texts.ts";
import type { Failure } from "./turns.ts";

interface FailureNoticeProps {
  failure: Failure;
  onSendAgain?: () => void;
}

export function FailureNotice({ failure, onSendAgain }: FailureNoticeProps): ReactNode {
  const t = useTexts(conversationTexts);
  // Sending the same again would repeat the work up to the same limit.
  if (failure.code === "ROUND_LIMIT") return <Notice icon={<Hourglass />} text={t.roundLimit} />;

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

import { ActionIcon, Tooltip } from "@mantine/core";
import { useClipboard } from "@mantine/hooks";
import { Check, Copy } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { conversationTexts } from "./texts.ts";

export function CopyIcon({ label, value }: { label: string; value: string }): ReactNode {
  const t = useTexts(conversationTexts);
  const { copied, copy } = useClipboard();
  const name = copied ? t.copied : label;
  return (
    <Tooltip label={name}>
      <ActionIcon size={26} ml={-6} c="dimmed" aria-label={name} onClick={() => copy(value)}>
        {copied ? <Check size={14} /> : <Copy size={14} />}
      </ActionIcon>
    </Tooltip>
  );
}

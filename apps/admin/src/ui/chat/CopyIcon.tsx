import { useClipboard } from "@mantine/hooks";
import { Check, Copy } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { QuietButton } from "../inspector/QuietButton.tsx";
import { conversationTexts } from "./texts.ts";

export function CopyIcon({ label, value }: { label: string; value: string }): ReactNode {
  const t = useTexts(conversationTexts);
  const { copied, copy } = useClipboard();
  const name = copied ? t.copied : label;
  return (
    <QuietButton aria-label={name} onClick={() => copy(value)}>
      {copied ? <Check size={14} /> : <Copy size={14} />}
    </QuietButton>
  );
}

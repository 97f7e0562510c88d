import { BookOpenText, MessageSquare, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import type { PinKind } from "./generated/graphql.ts";
import { conversationTexts } from "./texts.ts";

const ICONS = { SKILL: BookOpenText, TOOL: Wrench, CONVERSATION: MessageSquare };

export function PinKindIcon({ kind, size }: { kind: PinKind; size: number }): ReactNode {
  const t = useTexts(conversationTexts);
  const Icon = ICONS[kind];
  return <Icon size={size} role="img" aria-label={t.pinKinds[kind]} />;
}

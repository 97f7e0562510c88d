import type { ButtonProps } from "@mantine/core";
import { MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../lib/texts.ts";
import { useViewer } from "../lib/viewer.ts";
import { ButtonLink } from "./links.tsx";
import { commonTexts } from "./texts.ts";

interface ChatLinkProps extends Pick<ButtonProps, "size" | "variant"> {
  agent: { id: string; name: string; enabled: boolean };
}

export function ChatLink({ agent, size = "xs", variant = "default" }: ChatLinkProps): ReactNode {
  const t = useTexts(commonTexts);
  const viewer = useViewer();
  if (!agent.enabled || !viewer.has("chat:use")) return null;
  return (
    <ButtonLink
      to="/chat"
      search={{ agent: agent.id }}
      aria-label={t.chatWith(agent.name)}
      variant={variant}
      size={size}
      flex="none"
      leftSection={<MessageSquare size={14} />}
    >
      {t.chat}
    </ButtonLink>
  );
}

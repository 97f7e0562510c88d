import { ThemeIcon } from "@mantine/core";
import { Bot } from "lucide-react";
import type { ReactNode } from "react";

export function AgentIcon(): ReactNode {
  return (
    <ThemeIcon variant="default" size={32} c="dimmed">
      <Bot />
    </ThemeIcon>
  );
}

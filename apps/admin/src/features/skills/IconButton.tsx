import { ActionIcon, Tooltip } from "@mantine/core";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface IconButtonProps {
  label: string;
  icon: LucideIcon;
  /** It does nothing for now, and keeps the focus if it has it. */
  idle?: boolean;
  onClick: () => void;
}

export function IconButton({ label, icon: Icon, idle, onClick }: IconButtonProps): ReactNode {
  return (
    <Tooltip label={label}>
      <ActionIcon
        aria-label={label}
        aria-disabled={idle}
        opacity={idle ? 0.35 : undefined}
        onClick={idle ? undefined : onClick}
      >
        <Icon />
      </ActionIcon>
    </Tooltip>
  );
}

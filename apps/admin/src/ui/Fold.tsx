import { Button, Stack } from "@mantine/core";
import { ChevronDown, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

interface FoldProps {
  label: string;
  /** Unfolds it when this becomes true, such as to show an error inside. */
  needsAttention?: boolean;
  children: ReactNode;
}

export function Fold({ label, needsAttention = false, children }: FoldProps): ReactNode {
  const [opened, setOpened] = useState(false);
  if (needsAttention && !opened) setOpened(true);
  return (
    <Stack gap="sm">
      <div>
        <Button
          variant="subtle"
          color="gray"
          size="compact-sm"
          ml={-8}
          aria-expanded={opened}
          leftSection={opened ? <ChevronDown size={14} /> : <ChevronRight size={14} />}
          onClick={() => setOpened(!opened)}
        >
          {label}
        </Button>
      </div>
      {opened && children}
    </Stack>
  );
}

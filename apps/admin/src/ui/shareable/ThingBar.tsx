import { Alert, Group, Stack } from "@mantine/core";
import { Eye, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { Byline, EnabledSwitch, type ThingProps, VisibilityMenu } from "./controls.tsx";
import { shareableTexts } from "./texts.ts";
import { TrashActions } from "./trash.tsx";

interface ThingBarProps extends ThingProps {
  onGone: () => void;
  /** What to do with the thing next. */
  children: ReactNode;
}

/** What takes effect at once on a thing's page, with no saving. */
export function ThingBar({ thing, onGone, children }: ThingBarProps): ReactNode {
  const t = useTexts(shareableTexts);
  return (
    <Stack gap="sm">
      <Group gap="sm" mih={32}>
        <VisibilityMenu thing={thing} />
        <EnabledSwitch thing={thing} labelled />
        <Byline thing={thing} />
        <Group gap={6} ml="auto" wrap="nowrap">
          {!thing.trashed && children}
          <TrashActions thing={thing} onGone={onGone} />
        </Group>
      </Group>
      {thing.trashed && (
        <Alert role="note" color="yellow" icon={<Trash2 />}>
          {t.inTrash}
        </Alert>
      )}
      {!thing.can.edit && (
        <Alert role="note" color="gray" icon={<Eye />}>
          {t.readOnly}
        </Alert>
      )}
    </Stack>
  );
}

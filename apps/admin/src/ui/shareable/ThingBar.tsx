import { Alert, Group, Stack } from "@mantine/core";
import { Eye, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { HistoryButton } from "../history/HistoryButton.tsx";
import { ShareButton } from "../sharing/ShareButton.tsx";
import { Byline, EnabledSwitch, type ThingProps, VisibilityBadge } from "./controls.tsx";
import { shareableTexts } from "./texts.ts";
import { ThingActions } from "./ThingActions.tsx";

interface ThingBarProps extends ThingProps {
  /** The thing was trashed or deleted, or the viewer gave up their access to it. */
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
        <VisibilityBadge thing={thing} />
        <EnabledSwitch thing={thing} labelled />
        <Byline thing={thing} />
        <Group gap={6} ml="auto" justify="flex-end">
          {thing.can.edit && <HistoryButton thing={thing} />}
          {thing.can.share && !thing.trashed && <ShareButton thing={thing} onGone={onGone} />}
          {!thing.trashed && children}
          <ThingActions thing={thing} onGone={onGone} />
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

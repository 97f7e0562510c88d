import { Badge, Switch, Text } from "@mantine/core";
import { Globe, Lock, Users } from "lucide-react";
import { type ReactNode, startTransition, useOptimistic } from "react";
import { useMutation } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { notifyError } from "../problems.tsx";
import { RelativeTime } from "../RelativeTime.tsx";
import { SetEnabledDocument, type ThingFragment } from "./generated/graphql.ts";
import { shareableTexts } from "./texts.ts";
import { useCaution } from "./use-caution.tsx";

export interface ThingProps {
  thing: ThingFragment;
}

export const visibilityIcons = { PRIVATE: Lock, SHARED: Users, PUBLIC: Globe };

// Taller than the switch looks, so that a near miss does not open the card beneath it.
const hitArea = { zIndex: 1, top: -8, height: "calc(100% + 16px)", cursor: "pointer" };

export function EnabledSwitch({ thing, labelled }: ThingProps & { labelled?: boolean }): ReactNode {
  const t = useTexts(shareableTexts);
  const [, setEnabled] = useMutation(SetEnabledDocument);
  const [enabled, showEnabled] = useOptimistic(thing.enabled);
  const caution = useCaution();
  if (thing.trashed) return null;
  if (!thing.can.toggle) return !enabled && <Badge>{t.disabled}</Badge>;

  async function toggle(): Promise<void> {
    showEnabled(!enabled);
    const run = (): Promise<Outcome> => setEnabled({ id: thing.id, enabled: !enabled });
    const question = {
      title: t.disableTitle(thing.name),
      confirmLabel: t.disable,
      impact: { of: thing.id, consequence: t.disableConsequence },
    };
    const { error } = await (enabled ? caution.before(run, question) : run());
    notifyError(error);
  }

  const naming = labelled ? { label: t.enabled } : { "aria-label": t.enable(thing.name) };
  return (
    <>
      <Switch
        size="xs"
        styles={{ input: hitArea }}
        checked={enabled}
        onChange={() => startTransition(toggle)}
        {...naming}
      />
      {caution.dialog}
    </>
  );
}

export function VisibilityBadge({ thing }: ThingProps): ReactNode {
  const t = useTexts(shareableTexts);
  const Icon = visibilityIcons[thing.visibility];
  return (
    <Badge
      color={thing.visibility === "PRIVATE" ? "gray" : "iris"}
      leftSection={<Icon size={11} />}
    >
      {t.visibilities[thing.visibility]}
    </Badge>
  );
}

/** Whose it is and when it last changed. */
export function Byline({ thing }: ThingProps): ReactNode {
  const t = useTexts(shareableTexts);
  const viewer = useViewer();
  const owner = thing.owner?.id === viewer.id ? t.you : thing.owner?.name;
  return (
    <Text size="xs" c="dimmed" truncate miw={0}>
      {owner ? (
        <>
          {owner} · <RelativeTime value={thing.updatedAt} />
        </>
      ) : (
        t.builtIn
      )}
    </Text>
  );
}

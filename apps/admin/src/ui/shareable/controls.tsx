import { Badge, Button, Menu, Switch, Text } from "@mantine/core";
import { Check, ChevronDown, Globe, Lock, Users } from "lucide-react";
import { type ReactNode, startTransition, useOptimistic } from "react";
import { useMutation } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { notifyError } from "../problems.tsx";
import { RelativeTime } from "../RelativeTime.tsx";
import {
  SetEnabledDocument,
  SetVisibilityDocument,
  type ThingFragment,
  type Visibility,
} from "./generated/graphql.ts";
import { shareableTexts } from "./texts.ts";

export interface ThingProps {
  thing: ThingFragment;
}

const icons = { PRIVATE: Lock, SHARED: Users, PUBLIC: Globe };

// Taller than the switch looks, so that a near miss does not open the card beneath it.
const hitArea = { zIndex: 1, top: -8, height: "calc(100% + 16px)", cursor: "pointer" };

export function EnabledSwitch({ thing, labelled }: ThingProps & { labelled?: boolean }): ReactNode {
  const t = useTexts(shareableTexts);
  const [, setEnabled] = useMutation(SetEnabledDocument);
  const [enabled, showEnabled] = useOptimistic(thing.enabled);
  if (thing.trashed) return null;
  if (!thing.can.toggle) return !enabled && <Badge>{t.disabled}</Badge>;

  async function toggle(): Promise<void> {
    showEnabled(!enabled);
    const { error } = await setEnabled({ id: thing.id, enabled: !enabled });
    notifyError(error);
  }

  const naming = labelled ? { label: t.enabled } : { "aria-label": t.enable(thing.name) };
  return (
    <Switch
      size="xs"
      styles={{ input: hitArea }}
      checked={enabled}
      onChange={() => startTransition(toggle)}
      {...naming}
    />
  );
}

export function VisibilityBadge({ thing }: ThingProps): ReactNode {
  const t = useTexts(shareableTexts);
  const Icon = icons[thing.visibility];
  return (
    <Badge
      color={thing.visibility === "PRIVATE" ? "gray" : "iris"}
      leftSection={<Icon size={11} />}
    >
      {t.visibilities[thing.visibility]}
    </Badge>
  );
}

export function VisibilityMenu({ thing }: ThingProps): ReactNode {
  const t = useTexts(shareableTexts);
  const [{ fetching }, setVisibility] = useMutation(SetVisibilityDocument);
  const choices = new Set<Visibility>(["PRIVATE", thing.visibility]);
  if (thing.can.publish) choices.add("PUBLIC");
  if (!thing.can.share || thing.trashed || choices.size === 1)
    return <VisibilityBadge thing={thing} />;

  async function choose(visibility: string): Promise<void> {
    const { error } = await setVisibility({ id: thing.id, visibility: visibility as Visibility });
    notifyError(error);
  }

  const Icon = icons[thing.visibility];
  const label = t.visibilities[thing.visibility];
  return (
    <Menu position="bottom-start" width={290} checkIcon={<Check size={14} />}>
      <Menu.Target>
        <Button
          variant="default"
          size="xs"
          aria-label={t.visibilityIs(label)}
          aria-busy={fetching}
          leftSection={<Icon size={13} />}
          rightSection={<ChevronDown size={13} />}
        >
          {label}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.RadioGroup value={thing.visibility} onChange={choose}>
          {[...choices].map((choice) => (
            <Menu.RadioItem key={choice} value={choice} closeMenuOnClick>
              {t.visibilities[choice]}
              <Text size="xs" c="dimmed">
                {t.visibilityHints[choice]}
              </Text>
            </Menu.RadioItem>
          ))}
        </Menu.RadioGroup>
      </Menu.Dropdown>
    </Menu>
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

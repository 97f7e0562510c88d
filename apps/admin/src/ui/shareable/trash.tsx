import { ActionIcon, Button, Group, Menu, SegmentedControl } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { Ellipsis, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useClient } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { ConfirmDialog } from "../ConfirmDialog.tsx";
import { notify } from "../notify.tsx";
import { notifyError } from "../problems.tsx";
import { EmptyState } from "../states.tsx";
import { commonTexts } from "../texts.ts";
import type { ThingProps } from "./controls.tsx";
import {
  DeleteForGoodDocument,
  MoveToTrashDocument,
  RestoreFromTrashDocument,
} from "./generated/graphql.ts";
import { shareableTexts } from "./texts.ts";

export function useInTrash(): boolean {
  return useSearch({ strict: false }).trash ?? false;
}

export function TrashFilter(): ReactNode {
  const t = useTexts(shareableTexts);
  const navigate = useNavigate();
  return (
    <SegmentedControl
      aria-label={t.show}
      value={useInTrash() ? "trash" : "active"}
      data={[
        { value: "active", label: t.active },
        { value: "trash", label: t.trash },
      ]}
      onChange={(value) => navigate({ to: ".", search: { trash: value === "trash" || undefined } })}
    />
  );
}

export function EmptyTrash(): ReactNode {
  const t = useTexts(shareableTexts);
  return <EmptyState icon={Trash2} title={t.emptyTrash} description={t.emptyTrashHint} />;
}

/** Moves a thing to the trash, or else restores it or deletes it for good. */
export function TrashActions({ thing, onGone }: ThingProps & { onGone?: () => void }): ReactNode {
  const t = useTexts(shareableTexts);
  const common = useTexts(commonTexts);
  const client = useClient();
  const [confirming, confirmation] = useDisclosure();
  const { id, name } = thing;
  if (!thing.can.delete) return null;

  async function restore(): Promise<void> {
    const { error } = await client.mutation(RestoreFromTrashDocument, { id });
    if (error) notifyError(error);
    else notify(t.restored(name));
  }

  async function moveToTrash(): Promise<void> {
    const { error } = await client.mutation(MoveToTrashDocument, { id });
    if (error) return notifyError(error);
    notify(t.trashed(name), { label: common.undo, run: restore });
    onGone?.();
  }

  async function deleteForGood(): Promise<Outcome> {
    const outcome = await client.mutation(DeleteForGoodDocument, { id });
    if (!outcome.error) onGone?.();
    return outcome;
  }

  return (
    <Group gap={4} wrap="nowrap" flex="none">
      {thing.trashed && (
        <Button variant="default" size="xs" onClick={restore}>
          {t.restore}
        </Button>
      )}
      <Menu>
        <Menu.Target>
          <ActionIcon aria-label={t.actionsFor(name)}>
            <Ellipsis />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item
            c="var(--mantine-color-error)"
            leftSection={<Trash2 />}
            onClick={thing.trashed ? confirmation.open : moveToTrash}
          >
            {thing.trashed ? t.deleteForGood : t.moveToTrash}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <ConfirmDialog
        opened={confirming}
        onClose={confirmation.close}
        title={t.deleteTitle(name)}
        confirmLabel={t.deleteForGood}
        onConfirm={deleteForGood}
      >
        {t.deleteWarning}
      </ConfirmDialog>
    </Group>
  );
}

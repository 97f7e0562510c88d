import { Button, Group, Modal, Stack, Text } from "@mantine/core";
import { type ReactNode, useState, useTransition } from "react";
import type { CombinedError } from "urql";
import type { Outcome } from "../lib/errors.ts";
import { useTexts } from "../lib/texts.ts";
import { ErrorAlert } from "./problems.tsx";
import { commonTexts } from "./texts.ts";

interface ConfirmDialogProps {
  opened: boolean;
  onClose: () => void;
  title: string;
  confirmLabel: string;
  /** The dialog closes when this succeeds, and shows its error otherwise. */
  onConfirm: () => Promise<Outcome>;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const t = useTexts(commonTexts);
  const [busy, startWork] = useTransition();
  const [error, setError] = useState<CombinedError>();

  function close(): void {
    setError(undefined);
    props.onClose();
  }

  async function confirm(): Promise<void> {
    const outcome = await props.onConfirm();
    if (outcome.error) setError(outcome.error);
    else close();
  }

  return (
    <Modal opened={props.opened} onClose={close} title={props.title}>
      <Stack>
        <Text size="sm" component="div">
          {props.children}
        </Text>
        <ErrorAlert error={error} />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={close} data-autofocus>
            {t.cancel}
          </Button>
          <Button color="red" loading={busy} onClick={() => startWork(confirm)}>
            {props.confirmLabel}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}

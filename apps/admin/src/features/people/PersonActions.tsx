import { ActionIcon, Menu, Modal, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Ellipsis, KeyRound, Pencil, UserCheck, UserX } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useMutation } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { CopyField } from "../../ui/CopyField.tsx";
import { notify } from "../../ui/notify.tsx";
import { notifyError } from "../../ui/problems.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { EditPerson } from "./EditPerson.tsx";
import {
  CreatePasswordResetLinkDocument,
  type PersonFragment,
  UpdateUserDocument,
} from "./generated/graphql.ts";
import { peopleTexts } from "./texts.ts";

export function PersonActions({ person }: { person: PersonFragment }): ReactNode {
  const t = useTexts(peopleTexts);
  const common = useTexts(commonTexts);
  const viewer = useViewer();
  const [, updateUser] = useMutation(UpdateUserDocument);
  const [, createResetLink] = useMutation(CreatePasswordResetLinkDocument);
  const trigger = useRef<HTMLButtonElement>(null);
  const refocus = (): void => trigger.current?.focus();
  const [editing, editor] = useDisclosure(false, { onClose: refocus });
  const [resetLink, setResetLink] = useState("");

  async function setActive(active: boolean): Promise<void> {
    const { error } = await updateUser({ input: { id: person.id, active } });
    if (error) notifyError(error);
    else if (active) notify(t.reactivated(person.name));
    else notify(t.deactivated(person.name), { label: common.undo, run: () => setActive(true) });
  }

  async function makeResetLink(): Promise<void> {
    const { data, error } = await createResetLink({ userId: person.id });
    notifyError(error);
    if (data) setResetLink(location.origin + data.createPasswordResetLink);
  }

  return (
    <>
      <Menu>
        <Menu.Target>
          <ActionIcon ref={trigger} aria-label={t.actionsFor(person.name)}>
            <Ellipsis />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<Pencil />} onClick={editor.open}>
            {t.edit}
          </Menu.Item>
          {person.active ? (
            <Menu.Item leftSection={<KeyRound />} onClick={makeResetLink}>
              {t.makeResetLink}
            </Menu.Item>
          ) : (
            <Menu.Item leftSection={<UserCheck />} onClick={() => setActive(true)}>
              {t.reactivate}
            </Menu.Item>
          )}
          {/* Someone who deactivated themselves could not undo it. */}
          {person.active && person.id !== viewer.id && (
            <Menu.Item
              leftSection={<UserX />}
              c="var(--mantine-color-error)"
              onClick={() => setActive(false)}
            >
              {t.deactivate}
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
      {/* The key starts the form afresh whenever what is stored changes. */}
      <EditPerson
        key={JSON.stringify(person)}
        person={person}
        opened={editing}
        onClose={editor.close}
      />
      <Modal
        opened={resetLink !== ""}
        onClose={() => setResetLink("")}
        onExitTransitionEnd={refocus}
        title={t.resetLink}
        closeButtonProps={{ "aria-label": common.close }}
      >
        <Text size="sm" mb="sm">
          {t.resetLinkHint(person.name)}
        </Text>
        <CopyField label={t.resetLink} copyLabel={t.copyLink} value={resetLink} />
      </Modal>
    </>
  );
}

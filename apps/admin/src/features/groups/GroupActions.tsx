import { Button } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useDisclosure } from "@mantine/hooks";
import { useNavigate } from "@tanstack/react-router";
import { Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useClient, useMutation } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import { changedValues } from "../../lib/forms.ts";
import { useTexts } from "../../lib/texts.ts";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { NameFields } from "../../ui/NameFields.tsx";
import { notify } from "../../ui/notify.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { DeleteGroupDocument, GroupDocument, UpdateGroupDocument } from "./generated/graphql.ts";
import type { Group } from "./group.ts";
import { texts } from "./texts.ts";

export function EditGroup({ group }: { group: Group }): ReactNode {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const [, updateGroup] = useMutation(UpdateGroupDocument);
  const form = useForm({ initialValues: { name: "", description: "" } });
  const [opened, dialog] = useDisclosure();

  function open(): void {
    form.setInitialValues({ name: group.name, description: group.description });
    form.reset();
    dialog.open();
  }

  return (
    <>
      <Button variant="default" leftSection={<Pencil size={14} />} onClick={open}>
        {t.edit}
      </Button>
      <FormDialog
        opened={opened}
        onClose={dialog.close}
        title={t.editTitle}
        submitLabel={common.save}
        form={form}
        onSubmit={() => updateGroup({ input: { id: group.id, ...changedValues(form) } })}
      >
        <NameFields inputProps={form.getInputProps} />
      </FormDialog>
    </>
  );
}

export function DeleteGroup({ group }: { group: Group }): ReactNode {
  const t = useTexts(texts);
  const client = useClient();
  const navigate = useNavigate();
  const [, deleteGroup] = useMutation(DeleteGroupDocument);
  const [opened, dialog] = useDisclosure();

  // Others may have shared more with the group since this page was opened.
  async function countAndAsk(): Promise<void> {
    await client.query(
      GroupDocument,
      { id: group.id, manages: true },
      { requestPolicy: "network-only" },
    );
    dialog.open();
  }

  async function remove(): Promise<Outcome> {
    const outcome = await deleteGroup({ id: group.id });
    if (outcome.error) return outcome;
    notify(t.deleted(group.name));
    await navigate({ to: "/groups", replace: true });
    return outcome;
  }

  return (
    <>
      <Button variant="default" leftSection={<Trash2 size={14} />} onClick={countAndAsk}>
        {t.delete}
      </Button>
      <ConfirmDialog
        opened={opened}
        onClose={dialog.close}
        title={t.deleteTitle(group.name)}
        confirmLabel={t.deleteGroup}
        onConfirm={remove}
      >
        {t.deleteWarning(group.grantCount!)}
      </ConfirmDialog>
    </>
  );
}

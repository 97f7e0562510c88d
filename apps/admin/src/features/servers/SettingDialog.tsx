import { Button } from "@mantine/core";
import { useForm, type UseFormReturnType } from "@mantine/form";
import { type ReactNode, useState } from "react";
import { useClient } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { UpdateServerDocument, type UpdateMcpServerInput } from "./generated/graphql.ts";
import type { ServerProps } from "./SettingRow.tsx";

type Changes = Omit<UpdateMcpServerInput, "id">;

interface SettingDialogProps<Values> extends ServerProps {
  title: string;
  button: { label: string; variant?: "filled" | "default" };
  saved: Values;
  inputOf: (values: Values) => Changes | Promise<Changes>;
  children: (form: UseFormReturnType<Values>) => ReactNode;
}

/** Saves at once what cannot wait in the editor's draft, since a draft is kept in the browser. */
export function SettingDialog<Values extends object>(props: SettingDialogProps<Values>): ReactNode {
  const { server, title, button, saved } = props;
  const common = useTexts(commonTexts);
  const client = useClient();
  const form = useForm<Values>({ initialValues: saved });
  const [opened, setOpened] = useState(false);
  const [baseRevision, setBaseRevision] = useState(server.revision);

  function open(): void {
    // What was typed is kept, unless it was for a server that has changed since.
    if (baseRevision !== server.revision) {
      form.setInitialValues(saved);
      form.reset();
      setBaseRevision(server.revision);
    }
    setOpened(true);
  }

  async function save(values: Values): Promise<Outcome> {
    const input = { id: server.id, baseRevision, ...(await props.inputOf(values)) };
    return client.mutation(UpdateServerDocument, { input });
  }

  return (
    <>
      <Button variant={button.variant ?? "default"} size="xs" onClick={open}>
        {button.label}
      </Button>
      <FormDialog
        opened={opened}
        onClose={() => setOpened(false)}
        title={title}
        submitLabel={common.save}
        size="lg"
        form={form}
        onSubmit={save}
      >
        {props.children(form)}
      </FormDialog>
    </>
  );
}

import { Button, Group, Modal } from "@mantine/core";
import type { ReactNode } from "react";
import type { Outcome } from "../lib/errors.ts";
import { useTexts } from "../lib/texts.ts";
import { Form, type FormProps } from "./Form.tsx";
import { commonTexts } from "./texts.ts";

interface FormDialogProps<Values extends object> extends Omit<FormProps<Values>, "footer"> {
  opened: boolean;
  onClose: () => void;
  title: string;
  submitLabel: string;
  size?: "md" | "lg" | "xl";
}

/** The values live in the caller's form, so closing keeps them. Only a success resets them. */
export function FormDialog<Values extends object>(props: FormDialogProps<Values>): ReactNode {
  const { form, onClose } = props;
  const t = useTexts(commonTexts);

  async function submit(values: Values): Promise<Outcome> {
    const outcome = await props.onSubmit(values);
    if (!outcome.error) {
      form.reset();
      onClose();
    }
    return outcome;
  }

  const footer = (
    <Group justify="flex-end" gap="xs">
      <Button variant="default" onClick={onClose}>
        {t.cancel}
      </Button>
      <Button type="submit" loading={form.submitting}>
        {props.submitLabel}
      </Button>
    </Group>
  );

  return (
    <Modal opened={props.opened} onClose={onClose} title={props.title} size={props.size}>
      <Form form={form} onSubmit={submit} footer={footer}>
        {props.children}
      </Form>
    </Modal>
  );
}

import { Button, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type { Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { Form } from "../../ui/Form.tsx";
import { NewPasswordInput } from "./NewPasswordInput.tsx";
import { enterOnSuccess } from "./session.ts";
import { texts } from "./texts.ts";

interface NewAccountFormProps {
  /** Set when the account must have this email. */
  fixedEmail?: string | null;
  submitLabel: string;
  create: (account: { name: string; email: string; password: string }) => PromiseLike<Outcome>;
}

export function NewAccountForm({
  fixedEmail,
  submitLabel,
  create,
}: NewAccountFormProps): ReactNode {
  const t = useTexts(texts);
  const form = useForm({ initialValues: { name: "", email: fixedEmail ?? "", password: "" } });
  return (
    <Form
      form={form}
      onSubmit={async (account) => enterOnSuccess(await create(account))}
      footer={
        <Button type="submit" loading={form.submitting}>
          {submitLabel}
        </Button>
      }
    >
      <TextInput
        label={t.name}
        autoComplete="name"
        required
        autoFocus
        {...form.getInputProps("name")}
      />
      <TextInput
        label={t.email}
        type="email"
        autoComplete="username"
        required
        readOnly={Boolean(fixedEmail)}
        {...form.getInputProps("email")}
      />
      <NewPasswordInput label={t.password} {...form.getInputProps("password")} />
    </Form>
  );
}

import { Button, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { accessClient } from "../../lib/client.ts";
import type { Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { Form } from "../../ui/Form.tsx";
import { SignInDocument } from "./generated/graphql.ts";
import { texts } from "./texts.ts";

interface SignInFormProps {
  /** Set when only this person may carry on. */
  fixedEmail?: string;
  onSignedIn: () => void;
}

export function SignInForm({ fixedEmail, onSignedIn }: SignInFormProps): ReactNode {
  const t = useTexts(texts);
  const form = useForm({ initialValues: { email: fixedEmail ?? "", password: "" } });

  async function signIn(values: typeof form.values): Promise<Outcome> {
    const outcome = await accessClient.mutation(SignInDocument, values);
    if (!outcome.error) onSignedIn();
    return outcome;
  }

  return (
    <Form
      form={form}
      onSubmit={signIn}
      footer={
        <Button type="submit" loading={form.submitting}>
          {t.signIn}
        </Button>
      }
    >
      <TextInput
        label={t.email}
        type="email"
        autoComplete="username"
        required
        readOnly={Boolean(fixedEmail)}
        autoFocus={!fixedEmail}
        {...form.getInputProps("email")}
      />
      <TextInput
        label={t.password}
        type="password"
        autoComplete="current-password"
        required
        data-autofocus
        {...form.getInputProps("password")}
      />
    </Form>
  );
}

import { Button } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useLocation } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { accessClient } from "../../lib/client.ts";
import { useTexts } from "../../lib/texts.ts";
import { Form } from "../../ui/Form.tsx";
import { AccessPage } from "./AccessPage.tsx";
import { ResetPasswordDocument } from "./generated/graphql.ts";
import { NewPasswordInput } from "./NewPasswordInput.tsx";
import { enterOnSuccess } from "./session.ts";
import { texts } from "./texts.ts";

export function ResetPasswordView(): ReactNode {
  const t = useTexts(texts);
  const token = useLocation().hash;
  const form = useForm({ initialValues: { password: "" } });
  if (!token) return <AccessPage title={t.resetTitle} description={t.incompleteLink} />;
  return (
    <AccessPage title={t.resetTitle} description={t.resetHint}>
      <Form
        form={form}
        onSubmit={async ({ password }) =>
          enterOnSuccess(await accessClient.mutation(ResetPasswordDocument, { token, password }))
        }
        footer={
          <Button type="submit" loading={form.submitting}>
            {t.setPassword}
          </Button>
        }
      >
        <NewPasswordInput label={t.newPassword} autoFocus {...form.getInputProps("password")} />
      </Form>
    </AccessPage>
  );
}

import { Button, Group, Paper, PasswordInput, SimpleGrid } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { useMutation } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { Form } from "../../ui/Form.tsx";
import { notify } from "../../ui/notify.tsx";
import { Section } from "../../ui/Page.tsx";
import { ChangePasswordDocument } from "./generated/graphql.ts";
import { accountTexts } from "./texts.ts";

export function ChangePassword(): ReactNode {
  const t = useTexts(accountTexts);
  const viewer = useViewer();
  const [, changePassword] = useMutation(ChangePasswordDocument);
  const form = useForm({ initialValues: { currentPassword: "", newPassword: "" } });

  async function submit(values: typeof form.values): Promise<Outcome> {
    const outcome = await changePassword(values);
    if (!outcome.error) {
      form.reset();
      notify(t.passwordChanged);
    }
    return outcome;
  }

  const footer = (
    <Group>
      <Button type="submit" variant="default" loading={form.submitting}>
        {t.changePassword}
      </Button>
    </Group>
  );

  return (
    <Section title={t.password}>
      <Paper withBorder p="md">
        <Form form={form} onSubmit={submit} footer={footer}>
          {/* Tells a password manager which entry to update. */}
          <input hidden readOnly autoComplete="username" value={viewer.email ?? ""} />
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <PasswordInput
              required
              label={t.currentPassword}
              autoComplete="current-password"
              {...form.getInputProps("currentPassword")}
            />
            <PasswordInput
              required
              label={t.newPassword}
              placeholder={t.passwordRule}
              autoComplete="new-password"
              {...form.getInputProps("newPassword")}
            />
          </SimpleGrid>
        </Form>
      </Paper>
    </Section>
  );
}

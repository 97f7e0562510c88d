import { Button, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useLocation } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { accessClient } from "../../lib/client.ts";
import { SessionDocument } from "../../lib/generated/graphql.ts";
import { useTexts } from "../../lib/texts.ts";
import { Form } from "../../ui/Form.tsx";
import { ButtonLink } from "../../ui/links.tsx";
import { Loaded } from "../../ui/states.tsx";
import { AccessPage } from "./AccessPage.tsx";
import { SetUpDocument } from "./generated/graphql.ts";
import { NewPasswordInput } from "./NewPasswordInput.tsx";
import { enterOnSuccess } from "./session.ts";
import { texts } from "./texts.ts";

export function SetupView(): ReactNode {
  const t = useTexts(texts);
  const token = useLocation().hash;
  const session = useQuery({ query: SessionDocument });
  return (
    <Loaded query={session}>
      {({ needsSetup }) => {
        if (!needsSetup) {
          return (
            <AccessPage title={t.alreadySetUp} description={t.alreadySetUpHint}>
              <ButtonLink to="/">{t.signIn}</ButtonLink>
            </AccessPage>
          );
        }
        return (
          <AccessPage title={t.welcome} description={token ? t.setupHint : t.openSetupLink}>
            {token && <SetupForm token={token} />}
          </AccessPage>
        );
      }}
    </Loaded>
  );
}

function SetupForm({ token }: { token: string }): ReactNode {
  const t = useTexts(texts);
  const form = useForm({ initialValues: { name: "", email: "", password: "" } });
  return (
    <Form
      form={form}
      onSubmit={async (values) =>
        enterOnSuccess(await accessClient.mutation(SetUpDocument, { input: { ...values, token } }))
      }
      footer={
        <Button type="submit" loading={form.submitting}>
          {t.createAdmin}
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
        {...form.getInputProps("email")}
      />
      <NewPasswordInput label={t.password} {...form.getInputProps("password")} />
    </Form>
  );
}

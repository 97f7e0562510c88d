import { Button, PasswordInput } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import { useDisclosure } from "@mantine/hooks";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useMutation } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { notify } from "../../ui/notify.tsx";
import { CreateUserDocument } from "./generated/graphql.ts";
import { PersonFields } from "./PersonFields.tsx";
import { peopleTexts } from "./texts.ts";

export function AddPerson(): ReactNode {
  const t = useTexts(peopleTexts);
  const [, createUser] = useMutation(CreateUserDocument);
  const [opened, dialog] = useDisclosure();
  const form = useForm({
    initialValues: { name: "", email: "", password: "", roles: ["member"] },
    validate: { roles: isNotEmpty(t.pickRole) },
  });

  async function add(input: typeof form.values): Promise<Outcome> {
    const outcome = await createUser({ input });
    if (!outcome.error) notify(t.personAdded(input.name));
    return outcome;
  }

  return (
    <>
      <Button leftSection={<Plus />} onClick={dialog.open}>
        {t.add}
      </Button>
      <FormDialog
        opened={opened}
        onClose={dialog.close}
        title={t.add}
        submitLabel={t.add}
        form={form}
        onSubmit={add}
      >
        <PersonFields inputProps={form.getInputProps}>
          <PasswordInput
            required
            label={t.password}
            description={t.passwordHint}
            autoComplete="new-password"
            {...form.getInputProps("password")}
          />
        </PersonFields>
      </FormDialog>
    </>
  );
}

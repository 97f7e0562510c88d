import { isNotEmpty, useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { useMutation } from "urql";
import { changedValues } from "../../lib/forms.ts";
import { useTexts } from "../../lib/texts.ts";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { type PersonFragment, UpdateUserDocument } from "./generated/graphql.ts";
import { PersonFields } from "./PersonFields.tsx";
import { peopleTexts } from "./texts.ts";

interface EditPersonProps {
  person: PersonFragment;
  opened: boolean;
  onClose: () => void;
}

export function EditPerson({ person, ...dialog }: EditPersonProps): ReactNode {
  const t = useTexts(peopleTexts);
  const common = useTexts(commonTexts);
  const [, updateUser] = useMutation(UpdateUserDocument);
  const form = useForm({
    initialValues: {
      name: person.name,
      email: person.email ?? "",
      roles: person.roles?.map((role) => role.name) ?? [],
    },
    validate: { roles: isNotEmpty(t.pickRole) },
  });

  return (
    <FormDialog
      {...dialog}
      title={t.editTitle(person.name)}
      submitLabel={common.save}
      form={form}
      onSubmit={() => updateUser({ input: { id: person.id, ...changedValues(form) } })}
    >
      <PersonFields inputProps={form.getInputProps} />
    </FormDialog>
  );
}

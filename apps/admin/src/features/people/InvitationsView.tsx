import { Button, TextInput } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import { useDisclosure } from "@mantine/hooks";
import { Link2, MailPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMutation, useQuery } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { CopyField } from "../../ui/CopyField.tsx";
import { FormDialog } from "../../ui/FormDialog.tsx";
import list from "../../ui/list.module.css";
import { ShownOnce } from "../../ui/ShownOnce.tsx";
import { EmptyState, Loaded } from "../../ui/states.tsx";
import { commonTexts } from "../../ui/texts.ts";
import {
  CreateInvitationDocument,
  type CreateInvitationMutation,
  InvitationsDocument,
} from "./generated/graphql.ts";
import { InvitationRow } from "./InvitationRow.tsx";
import { PeoplePage } from "./PeoplePage.tsx";
import { RolesField } from "./RolesField.tsx";
import { peopleTexts } from "./texts.ts";

export function InvitationsView(): ReactNode {
  const t = useTexts(peopleTexts);
  const common = useTexts(commonTexts);
  const query = useQuery({ query: InvitationsDocument });
  const [, createInvitation] = useMutation(CreateInvitationDocument);
  const [opened, dialog] = useDisclosure();
  const [created, setCreated] = useState<CreateInvitationMutation["createInvitation"]>();
  const form = useForm({
    initialValues: { email: "", roles: ["member"] },
    validate: { roles: isNotEmpty(t.pickRole) },
  });

  async function invite({ email, roles }: typeof form.values): Promise<Outcome> {
    const outcome = await createInvitation({ input: { email: email.trim() || null, roles } });
    if (outcome.data) setCreated(outcome.data.createInvitation);
    return outcome;
  }

  function forgetLink(id: string): void {
    if (id === created?.invitation.id) setCreated(undefined);
  }

  const inviteButton = (
    <Button variant={created ? "default" : "filled"} leftSection={<Link2 />} onClick={dialog.open}>
      {t.invite}
    </Button>
  );
  return (
    <PeoplePage title={t.invitations} description={t.invitationsHint} actions={inviteButton}>
      {created && (
        <ShownOnce title={t.linkTitle(created.invitation.email)} hint={t.linkHint}>
          <CopyField label={t.link} copyLabel={t.copyLink} value={location.origin + created.link} />
          <Button variant="default" ml="auto" onClick={() => setCreated(undefined)}>
            {common.done}
          </Button>
        </ShownOnce>
      )}
      <Loaded query={query}>
        {({ invitations }) =>
          invitations.length === 0 ? (
            <EmptyState icon={MailPlus} title={t.noInvitations} description={t.noInvitationsHint} />
          ) : (
            <ul className={list.rows}>
              {invitations.map((invitation) => (
                <InvitationRow key={invitation.id} invitation={invitation} onRevoked={forgetLink} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <FormDialog
        opened={opened}
        onClose={dialog.close}
        title={t.invite}
        submitLabel={t.createLink}
        form={form}
        onSubmit={invite}
      >
        <TextInput
          data-autofocus
          type="email"
          label={t.optionalEmail}
          description={t.optionalEmailHint}
          autoComplete="off"
          {...form.getInputProps("email")}
        />
        <RolesField {...form.getInputProps("roles")} />
      </FormDialog>
    </PeoplePage>
  );
}

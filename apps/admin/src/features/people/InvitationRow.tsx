import { Box, Button, Text, ThemeIcon } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Link2, Mail } from "lucide-react";
import type { ReactNode } from "react";
import { useMutation } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import { useLanguage, useTexts } from "../../lib/texts.ts";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import list from "../../ui/list.module.css";
import { personTexts } from "../../ui/person-texts.ts";
import { type InvitationFragment, RevokeInvitationDocument } from "./generated/graphql.ts";
import { peopleTexts } from "./texts.ts";

interface InvitationRowProps {
  invitation: InvitationFragment;
  onRevoked: (id: string) => void;
}

export function InvitationRow({ invitation, onRevoked }: InvitationRowProps): ReactNode {
  const { id, email, roles, inviter, expiresAt } = invitation;
  const t = useTexts(peopleTexts);
  const words = useTexts(personTexts);
  const [, revokeInvitation] = useMutation(RevokeInvitationDocument);
  const [opened, dialog] = useDisclosure();
  const expiry = new Date(expiresAt).toLocaleDateString(useLanguage(), {
    month: "short",
    day: "numeric",
  });

  async function revoke(): Promise<Outcome> {
    const outcome = await revokeInvitation({ id });
    if (!outcome.error) onRevoked(id);
    return outcome;
  }

  return (
    <li className={list.row}>
      <ThemeIcon variant="default" size={32} c="dimmed" visibleFrom="xs">
        {email ? <Mail /> : <Link2 />}
      </ThemeIcon>
      <Box flex={1} miw={0}>
        <Text size="sm" fw={500}>
          {email ?? t.anyone}
        </Text>
        <Text size="xs" c="dimmed">
          {[words.roleList(roles), t.invitedBy(inviter.name), t.expires(expiry)]
            .filter(Boolean)
            .join(" · ")}
        </Text>
      </Box>
      <Button
        variant="default"
        size="xs"
        flex="none"
        aria-label={t.revokeFor(email ?? t.anyone)}
        onClick={dialog.open}
      >
        {t.revoke}
      </Button>
      <ConfirmDialog
        opened={opened}
        onClose={dialog.close}
        title={t.revokeTitle}
        confirmLabel={t.revoke}
        onConfirm={revoke}
      >
        {t.revokeWarning(email)}
      </ConfirmDialog>
    </li>
  );
}

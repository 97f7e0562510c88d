import { Button, Modal, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { reportSignedInAgain } from "../../lib/expiry.ts";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { signOut } from "./session.ts";
import { SignInForm } from "./SignInForm.tsx";
import { texts } from "./texts.ts";

export function SignInAgainDialog(): ReactNode {
  const t = useTexts(texts);
  const viewer = useViewer();

  return (
    // It lies over any other dialog, and only signing in or out closes it.
    <Modal
      opened
      onClose={() => {}}
      withCloseButton={false}
      title={t.expired}
      size="sm"
      zIndex={350}
    >
      <Stack>
        <Text size="sm" c="dimmed">
          {t.expiredHint}
        </Text>
        <SignInForm fixedEmail={viewer.email ?? undefined} onSignedIn={reportSignedInAgain} />
        <Button variant="subtle" color="gray" onClick={signOut}>
          {t.signOut}
        </Button>
      </Stack>
    </Modal>
  );
}

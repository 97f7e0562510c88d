import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { AccessPage } from "./AccessPage.tsx";
import { SignInForm } from "./SignInForm.tsx";
import { texts } from "./texts.ts";

export function SignInView({ onSignedIn }: { onSignedIn: () => void }): ReactNode {
  const t = useTexts(texts);
  return (
    <AccessPage title={t.signIn}>
      <SignInForm onSignedIn={onSignedIn} />
      <Text size="xs" c="dimmed">
        {t.signInHint}
      </Text>
    </AccessPage>
  );
}

import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { Page } from "../../ui/Page.tsx";
import { StandingChoices } from "./StandingChoices.tsx";
import { texts } from "./texts.ts";
import { WaitingRequests } from "./WaitingRequests.tsx";

export function InboxView(): ReactNode {
  const t = useTexts(texts);
  return (
    <Page title={t.inbox} description={t.intro} narrow>
      <Stack gap={40}>
        <WaitingRequests />
        <StandingChoices />
      </Stack>
    </Page>
  );
}

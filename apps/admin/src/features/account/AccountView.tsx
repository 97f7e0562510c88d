import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { Page } from "../../ui/Page.tsx";
import { ApiKeys } from "./ApiKeys.tsx";
import { ChangePassword } from "./ChangePassword.tsx";
import { accountTexts } from "./texts.ts";

export function AccountView(): ReactNode {
  const t = useTexts(accountTexts);
  const viewer = useViewer();
  return (
    <Page narrow title={t.title} description={`${viewer.name} · ${viewer.email}`}>
      <Stack gap="xl">
        <ChangePassword />
        {viewer.has("key:manage") && <ApiKeys />}
      </Stack>
    </Page>
  );
}

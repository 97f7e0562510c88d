import { Button, Paper, Stack } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Plus, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { Page, Section } from "../../ui/Page.tsx";
import { EmptyState, Loaded } from "../../ui/states.tsx";
import { RolesAndCatalogueDocument } from "./generated/graphql.ts";
import { RoleDialog } from "./RoleDialog.tsx";
import { RoleList } from "./RoleList.tsx";
import { texts } from "./texts.ts";

export function RolesView(): ReactNode {
  const t = useTexts(texts);
  const manages = useViewer().has("role:manage");
  const query = useQuery({ query: RolesAndCatalogueDocument });
  const [creating, dialog] = useDisclosure();
  const newRole = manages && (
    <Button leftSection={<Plus />} onClick={dialog.open}>
      {t.newRole}
    </Button>
  );

  return (
    <Page title={t.title} description={t.description} actions={newRole}>
      <Loaded query={query}>
        {({ roles, permissions }) => {
          const custom = roles.filter(({ builtIn }) => !builtIn);
          return (
            <Stack gap="xl">
              <Section title={t.builtIn} description={t.builtInHint}>
                <RoleList roles={roles.filter(({ builtIn }) => builtIn)} catalogue={permissions} />
              </Section>
              <Section title={t.custom}>
                {custom.length > 0 ? (
                  <RoleList roles={custom} catalogue={permissions} />
                ) : (
                  <Paper withBorder>
                    <EmptyState
                      icon={ShieldCheck}
                      title={t.noCustom}
                      description={manages && t.noCustomHint}
                    />
                  </Paper>
                )}
                <RoleDialog opened={creating} onClose={dialog.close} catalogue={permissions} />
              </Section>
            </Stack>
          );
        }}
      </Loaded>
    </Page>
  );
}

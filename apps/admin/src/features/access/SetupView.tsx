import { useLocation } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { accessClient } from "../../lib/client.ts";
import { SessionDocument } from "../../lib/generated/graphql.ts";
import { useTexts } from "../../lib/texts.ts";
import { ButtonLink } from "../../ui/links.tsx";
import { Loaded } from "../../ui/states.tsx";
import { AccessPage } from "./AccessPage.tsx";
import { SetUpDocument } from "./generated/graphql.ts";
import { NewAccountForm } from "./NewAccountForm.tsx";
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
            {token && (
              <NewAccountForm
                submitLabel={t.createAdmin}
                create={(account) =>
                  accessClient.mutation(SetUpDocument, { input: { ...account, token } })
                }
              />
            )}
          </AccessPage>
        );
      }}
    </Loaded>
  );
}

import { Button, Stack } from "@mantine/core";
import { useLocation } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { accessClient } from "../../lib/client.ts";
import { errorDetails } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { ButtonLink } from "../../ui/links.tsx";
import { Loaded } from "../../ui/states.tsx";
import { AccessPage } from "./AccessPage.tsx";
import { AcceptInvitationDocument, InvitationOfferDocument } from "./generated/graphql.ts";
import { NewAccountForm } from "./NewAccountForm.tsx";
import { signOutAndStay } from "./session.ts";
import { texts } from "./texts.ts";

export function InvitationView(): ReactNode {
  const token = useLocation().hash;
  // Another link pasted into this tab changes only the hash.
  return <Invitation key={token} token={token} />;
}

function Invitation({ token }: { token: string }): ReactNode {
  const t = useTexts(texts);
  const query = useQuery({
    query: InvitationOfferDocument,
    variables: { token },
    requestPolicy: "network-only",
  });

  if (errorDetails(query[0].error).field === "token") {
    return (
      <AccessPage title={t.deadInvitation} description={t.deadInvitationHint}>
        <ButtonLink to="/" variant="default">
          {t.goToCadre}
        </ButtonLink>
      </AccessPage>
    );
  }
  return (
    <Loaded query={query}>
      {({ invitation, viewer }) =>
        viewer ? (
          <AccessPage title={t.alreadySignedIn} description={t.alreadySignedInHint(viewer.name)}>
            <Stack gap="xs">
              <ButtonLink to="/">{t.staySignedIn}</ButtonLink>
              <Button variant="default" onClick={signOutAndStay}>
                {t.signOutToAccept}
              </Button>
            </Stack>
          </AccessPage>
        ) : (
          <AccessPage title={t.join} description={t.joinHint(invitation.inviterName)}>
            <NewAccountForm
              fixedEmail={invitation.email}
              submitLabel={t.createAccount}
              create={(account) =>
                accessClient.mutation(AcceptInvitationDocument, { input: { ...account, token } })
              }
            />
          </AccessPage>
        )
      }
    </Loaded>
  );
}

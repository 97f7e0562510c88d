import { Alert, Button, Text } from "@mantine/core";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMutation } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import { ConnectButton } from "../../ui/servers/ConnectButton.tsx";
import { credentialTexts } from "./credential-texts.ts";
import { CredentialFields } from "./CredentialFields.tsx";
import { credentialsInput, credentialsOf, erasesStored } from "./credentials.ts";
import { DisconnectServerDocument } from "./generated/graphql.ts";
import { SettingDialog } from "./SettingDialog.tsx";
import { mayWrite, type ServerProps, SettingRow, type SettingsProps } from "./SettingRow.tsx";

export function CredentialsRow({ server }: ServerProps): ReactNode {
  const t = useTexts(credentialTexts);
  const { auth, settings, connected } = server;
  const isOwner = mayWrite(server, "auth");
  const isWanted = server.status === "NEEDS_CONNECTION";
  const actions = (
    <>
      {server.canConnect && !server.trashed && (
        <>
          <ConnectButton serverId={server.id} size="xs" variant={isWanted ? "filled" : "default"} />
          <Disconnect server={server} offered={connected} />
        </>
      )}
      {settings && isOwner && <CredentialsDialog server={server} settings={settings} />}
    </>
  );
  const method = auth === "HEADERS" ? server.headerNames.join(", ") : t.methods[auth];
  return (
    <SettingRow label={t.credentials} actions={actions}>
      {auth === "NONE" && isWanted ? `${t.wanted} ${isOwner ? "" : t.ownerSetsUp}` : method}
      {auth !== "NONE" && (
        <Text span inherit c="dimmed">
          {" "}
          · {server.perPerson ? t.own : t.shared}
        </Text>
      )}
    </SettingRow>
  );
}

function Disconnect({ server, offered }: ServerProps & { offered: boolean }): ReactNode {
  const t = useTexts(credentialTexts);
  const [, disconnect] = useMutation(DisconnectServerDocument);
  const [asking, setAsking] = useState(false);
  return (
    <>
      {offered && (
        <Button variant="default" size="xs" onClick={() => setAsking(true)}>
          {t.disconnect}
        </Button>
      )}
      <ConfirmDialog
        opened={asking}
        onClose={() => setAsking(false)}
        title={t.disconnectTitle(server.name)}
        confirmLabel={t.disconnect}
        onConfirm={() => disconnect({ id: server.id })}
      >
        {server.perPerson ? t.disconnectOwn : t.disconnectShared}
      </ConfirmDialog>
    </>
  );
}

function CredentialsDialog({ server, settings }: SettingsProps): ReactNode {
  const t = useTexts(credentialTexts);
  const saved = credentialsOf(server, settings);
  const isMissing = server.auth === "NONE" && server.status === "NEEDS_CONNECTION";
  return (
    <SettingDialog
      server={server}
      title={t.credentials}
      button={isMissing ? { label: t.setUp, variant: "filled" } : { label: t.change }}
      saved={saved}
      inputOf={credentialsInput}
    >
      {({ values, errors, setValues }) => {
        const erases = erasesStored(saved, values);
        return (
          <>
            <CredentialFields
              values={values}
              errors={errors}
              onChange={setValues}
              isApi={server.transport === "OPENAPI"}
              storedHeaders={server.connected && !erases ? server.headerNames : []}
              hasClientSecret={settings.hasClientSecret && values.clientId === saved.clientId}
            />
            {erases && (
              <Alert color="yellow" icon={<TriangleAlert />}>
                {t.erases}
              </Alert>
            )}
          </>
        );
      }}
    </SettingDialog>
  );
}

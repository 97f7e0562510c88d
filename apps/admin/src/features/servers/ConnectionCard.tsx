import { Button, Group, Paper, Text } from "@mantine/core";
import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { useMutation } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { notify } from "../../ui/notify.tsx";
import { notifyError } from "../../ui/problems.tsx";
import { RelativeTime } from "../../ui/RelativeTime.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import { addingTexts } from "./adding-texts.ts";
import { credentialTexts } from "./credential-texts.ts";
import { blankSecrets, secretsInput } from "./credentials.ts";
import { CredentialsRow } from "./CredentialsRow.tsx";
import { RefreshServerDocument } from "./generated/graphql.ts";
import { SecretRows } from "./SecretRows.tsx";
import classes from "./servers.module.css";
import { SettingDialog } from "./SettingDialog.tsx";
import {
  listsPerPerson,
  mayWrite,
  type ServerProps,
  SettingRow,
  type SettingsProps,
} from "./SettingRow.tsx";
import { descriptionIn, type Source, SourceField } from "./SourceField.tsx";
import { StatusBadge } from "./StatusBadge.tsx";
import { texts } from "./texts.ts";

export function ConnectionCard({ server }: ServerProps): ReactNode {
  const t = useTexts(texts);
  const { settings, transport } = server;
  return (
    <Paper component="section" aria-label={t.connection} withBorder>
      <StatusRow server={server} />
      {transport !== "STDIO" && <CredentialsRow server={server} />}
      {settings && <VariablesRow server={server} settings={settings} />}
      {settings && transport === "OPENAPI" && <SourceRow server={server} settings={settings} />}
    </Paper>
  );
}

function StatusRow({ server }: ServerProps): ReactNode {
  const t = useTexts(texts);
  const [{ fetching }, refreshServer] = useMutation(RefreshServerDocument);
  const { transport, checkedAt } = server;
  const canRefresh =
    server.enabled && !server.trashed && (server.can.edit || listsPerPerson(server));
  const kind = transport === "OPENAPI" ? [] : [server.protocol];
  const facts = [[t.transports[transport], ...kind].filter(Boolean).join(" "), server.host];

  async function refresh(): Promise<void> {
    const { data, error } = await refreshServer({ id: server.id });
    if (data?.refreshMcpServer.status === "READY") notify(t.refreshed);
    notifyError(error);
  }

  const button = (
    <Button
      variant="default"
      size="xs"
      leftSection={<RefreshCw size={14} />}
      loading={fetching}
      onClick={refresh}
    >
      {t.refresh}
    </Button>
  );
  return (
    <SettingRow label={t.status} actions={canRefresh && button}>
      <Group gap="xs" style={{ rowGap: 2 }}>
        <StatusBadge server={server} />
        <Text size="xs" c="dimmed">
          {facts.filter(Boolean).join(" · ")}
          {checkedAt && (
            <>
              {" "}
              · {t.checked} <RelativeTime value={checkedAt} />
            </>
          )}
        </Text>
      </Group>
      {server.status === "FAILED" && (
        <Text
          role="alert"
          size="sm"
          c="var(--mantine-color-error)"
          mt={4}
          style={{ whiteSpace: "pre-wrap" }}
        >
          {server.problem ?? t.causeHidden}
        </Text>
      )}
    </SettingRow>
  );
}

function VariablesRow({ server, settings: { variableNames } }: SettingsProps): ReactNode {
  const t = useTexts(credentialTexts);
  const labels = useTexts(fieldNames);
  const dialog = (
    <SettingDialog
      server={server}
      title={t.changeOf(labels.variables)}
      button={{ label: t.change }}
      saved={{ variables: blankSecrets(variableNames) }}
      inputOf={({ variables }) => ({ variables: secretsInput(variables) })}
    >
      {(form) => (
        <SecretRows
          label={labels.variables}
          description={t.variablesHint}
          addLabel={t.addVariable}
          stored={variableNames}
          value={form.values.variables}
          onChange={(variables) => form.setValues({ variables })}
          error={form.errors.variables}
        />
      )}
    </SettingDialog>
  );
  return (
    <SettingRow label={labels.variables} actions={mayWrite(server, "variables") && dialog}>
      {variableNames.join(", ") || t.noVariables}
    </SettingRow>
  );
}

function SourceRow({ server, settings: { descriptionUrl } }: SettingsProps): ReactNode {
  const t = useTexts(addingTexts);
  const dialog = (
    <SettingDialog<Source>
      server={server}
      title={t.replaceTitle}
      button={{ label: t.replace }}
      saved={{ pasted: descriptionUrl, file: null }}
      inputOf={descriptionIn}
    >
      {(form) => <SourceField form={form} />}
    </SettingDialog>
  );
  return (
    <SettingRow label={t.source} actions={mayWrite(server, "descriptionUrl") && dialog}>
      {descriptionUrl ? <span className={classes.code}>{descriptionUrl}</span> : t.uploaded}
    </SettingRow>
  );
}

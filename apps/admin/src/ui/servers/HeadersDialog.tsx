import { Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { useClient } from "urql";
import { badInput, type Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { FormDialog } from "../FormDialog.tsx";
import { type ConnectionFragment, ConnectServerDocument } from "./generated/graphql.ts";
import { SecretField } from "./SecretField.tsx";
import { connectingTexts } from "./texts.ts";

interface HeadersDialogProps {
  server: ConnectionFragment;
  opened: boolean;
  onClose: () => void;
  onConnected: () => void;
}

export function HeadersDialog({
  server,
  opened,
  onClose,
  onConnected,
}: HeadersDialogProps): ReactNode {
  const t = useTexts(connectingTexts);
  const client = useClient();
  const { id, host, headerNames, revision } = server;
  const form = useForm({ initialValues: { secrets: headerNames.map(() => "") } });

  async function connect({ secrets }: { secrets: string[] }): Promise<Outcome> {
    const headers = headerNames.map((name, index) => ({ name, value: secrets[index]!.trim() }));
    // With the revision, they go only to the host that the person was shown.
    const input = { id, headers, baseRevision: revision };
    const { data, error } = await client.mutation(ConnectServerDocument, { input });
    if (!data) return { error };
    if (data.connectMcpServer.status === "NEEDS_CONNECTION") {
      return { error: badInput("headers", t.refused(host)) };
    }
    onConnected();
    return {};
  }

  return (
    <FormDialog
      opened={opened}
      onClose={onClose}
      title={t.title(server.name)}
      submitLabel={t.connect}
      form={form}
      onSubmit={connect}
    >
      <Text size="sm" c="dimmed">
        {server.perPerson ? t.own(host) : t.shared(host)}
      </Text>
      {headerNames.map((name, index) => (
        <SecretField
          key={name}
          label={name}
          description={name.toLowerCase() === "authorization" && t.withScheme}
          required
          data-autofocus={index === 0 || undefined}
          {...form.getInputProps(`secrets.${index}`)}
        />
      ))}
    </FormDialog>
  );
}

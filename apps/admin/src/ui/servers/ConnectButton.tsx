import { Button, type ButtonProps, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { notify } from "../notify.tsx";
import { ErrorMessage } from "../problems.tsx";
import { ConnectionDocument } from "./generated/graphql.ts";
import { HeadersDialog } from "./HeadersDialog.tsx";
import { connectingTexts } from "./texts.ts";
import { useAuthorization } from "./use-authorization.ts";

interface ConnectButtonProps extends Pick<ButtonProps, "size" | "variant"> {
  serverId: string;
  onConnected?: () => void;
}

/** Takes the viewer through giving a server credentials, without leaving the page. */
export function ConnectButton({ serverId, onConnected, ...look }: ConnectButtonProps): ReactNode {
  const t = useTexts(connectingTexts);
  const [{ data, error }, refetch] = useQuery({
    query: ConnectionDocument,
    variables: { id: serverId },
  });
  const server = data?.mcpServer;
  const [asking, setAsking] = useState(false);

  function finish(): void {
    notify(t.connected(server?.name ?? ""));
    onConnected?.();
  }

  const authorization = useAuthorization(serverId, () => {
    refetch({ requestPolicy: "network-only" });
    finish();
  });

  if (!server)
    return error ? (
      <Note>
        <ErrorMessage error={error} />
      </Note>
    ) : (
      <Button {...look} loading>
        {t.connect}
      </Button>
    );
  if (!server.canConnect) return <Note>{t.askManager}</Note>;
  return (
    <>
      <Button
        {...look}
        onClick={server.auth === "OAUTH" ? authorization.begin : () => setAsking(true)}
      >
        {server.connected ? t.reconnect : t.connect}
      </Button>
      {authorization.waiting && <Note>{t.waiting}</Note>}
      <HeadersDialog
        key={[server.host, ...server.headerNames].join()}
        server={server}
        opened={asking}
        onClose={() => setAsking(false)}
        onConnected={finish}
      />
    </>
  );
}

function Note({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text role="status" size="xs" c="dimmed">
      {children}
    </Text>
  );
}

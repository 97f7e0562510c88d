import { useNavigate } from "@tanstack/react-router";
import { CircleAlert, CircleCheck } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useMutation } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { ButtonLink } from "../../ui/links.tsx";
import { ErrorMessage } from "../../ui/problems.tsx";
import { announceAuthorized } from "../../ui/servers/use-authorization.ts";
import { DeadEnd, LoadingState } from "../../ui/states.tsx";
import { FinishAuthorizationDocument } from "./generated/graphql.ts";
import { texts } from "./texts.ts";

/** The address as it arrived: the router rewrites a value that looks like a number. */
function arrivedWith(name: string): string | null {
  const [navigation] = performance.getEntriesByType("navigation");
  return new URL(navigation!.name).searchParams.get(name) || null;
}

/** Where an OAuth sign-in ends, in the window that ConnectButton opened. */
export function CallbackView(): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const [{ data, error }, finish] = useMutation(FinishAuthorizationDocument);
  const state = arrivedWith("state");
  const server = data?.finishMcpAuthorization;

  // A code can be used only once.
  const sent = useRef(false);
  useEffect(() => {
    if (sent.current || !state) return;
    sent.current = true;
    const [code, iss, error] = ["code", "iss", "error"].map(arrivedWith);
    void finish({ input: { state, code, iss, error } });
    void navigate({ to: "/servers/callback", replace: true });
  }, [state, finish, navigate]);

  const serverId = server?.id;
  useEffect(() => {
    if (!serverId) return;
    announceAuthorized(serverId);
    window.close();
  }, [serverId]);

  if (server)
    return (
      <DeadEnd icon={CircleCheck} title={t.signedIn(server.name)} description={t.closeWindow} />
    );
  if (state && !error) return <LoadingState />;
  return (
    <DeadEnd
      icon={CircleAlert}
      title={t.notSignedIn}
      description={error ? <ErrorMessage error={error} /> : t.noSignIn}
      action={
        <ButtonLink to="/servers" variant="default">
          {t.servers}
        </ButtonLink>
      }
    />
  );
}

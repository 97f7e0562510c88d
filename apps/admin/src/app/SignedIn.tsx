import { Navigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useQuery } from "urql";
import { SignInAgainDialog } from "../features/access/SignInAgainDialog.tsx";
import { SignInView } from "../features/access/SignInView.tsx";
import { SessionDocument, type ViewerFragment } from "../lib/generated/graphql.ts";
import { ViewerContext } from "../lib/viewer.ts";
import { Loaded } from "../ui/states.tsx";
import { Shell } from "./Shell.tsx";

export function SignedIn(): ReactNode {
  const session = useQuery({ query: SessionDocument });
  const [{ data }, refetch] = session;

  // The last known person stays, so that a sign-in that ends does not take the view away.
  const [viewer, setViewer] = useState<ViewerFragment | null>(null);
  if (data?.viewer && data.viewer !== viewer) setViewer(data.viewer);

  if (!viewer) {
    return (
      <Loaded query={session}>
        {({ needsSetup }) =>
          needsSetup ? (
            <Navigate to="/setup" replace />
          ) : (
            <SignInView onSignedIn={() => refetch()} />
          )
        }
      </Loaded>
    );
  }
  return (
    <ViewerContext value={viewer}>
      <Shell />
      <SignInAgainDialog />
    </ViewerContext>
  );
}

import { lazyRouteComponent, Navigate } from "@tanstack/react-router";
import { type ReactNode, Suspense, useState } from "react";
import { useQuery } from "urql";
import { useSignInExpired } from "../lib/expiry.ts";
import { SessionDocument, type ViewerFragment } from "../lib/generated/graphql.ts";
import { useSameViewerInAllTabs } from "../lib/tabs.ts";
import { ViewerContext } from "../lib/viewer.ts";
import { Loaded } from "../ui/states.tsx";
import { Shell } from "./Shell.tsx";

const SignInView = lazyRouteComponent(
  () => import("../features/access/SignInView.tsx"),
  "SignInView",
);
const SignInAgainDialog = lazyRouteComponent(
  () => import("../features/access/SignInAgainDialog.tsx"),
  "SignInAgainDialog",
);

export function SignedIn(): ReactNode {
  const expired = useSignInExpired();
  const session = useQuery({ query: SessionDocument });
  const [{ data }, refetch] = session;

  // The last known person stays, so that a sign-in that ends does not take the view away.
  const [viewer, setViewer] = useState<ViewerFragment | null>(null);
  if (data?.viewer && data.viewer !== viewer) setViewer(data.viewer);
  useSameViewerInAllTabs(viewer?.id);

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
      <Suspense>{expired && <SignInAgainDialog />}</Suspense>
    </ViewerContext>
  );
}

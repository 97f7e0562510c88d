import { accessClient } from "../../lib/client.ts";
import { clearDrafts } from "../../lib/drafts.ts";
import { errorDetails, type Outcome } from "../../lib/errors.ts";
import { announceSignOut } from "../../lib/tabs.ts";
import { notifyError } from "../../ui/problems.tsx";
import { SignOutDocument } from "./generated/graphql.ts";

/** Loads the app afresh, which leaves nothing of the last person in memory. */
function restart(): void {
  location.replace("/");
}

async function endSignIn(afterwards: () => void): Promise<void> {
  const { error } = await accessClient.mutation(SignOutDocument, {});
  if (error && errorDetails(error).code !== "UNAUTHENTICATED") return notifyError(error);
  clearDrafts();
  announceSignOut();
  afterwards();
}

export function signOut(): Promise<void> {
  return endSignIn(restart);
}

export function signOutAndStay(): Promise<void> {
  return endSignIn(() => location.reload());
}

/** Finishes a request that signs in through a one-time link. */
export function enterOnSuccess(outcome: Outcome): Outcome {
  if (!outcome.error) restart();
  return outcome;
}

import { useSyncExternalStore } from "react";

let renewal: PromiseWithResolvers<void> | null = null;
const listeners = new Set<() => void>();

function setRenewal(next: typeof renewal): void {
  renewal = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Opens the sign-in dialog, and resolves once the person has signed in again. */
export function askToSignInAgain(): Promise<void> {
  const pending = renewal ?? Promise.withResolvers<void>();
  setRenewal(pending);
  return pending.promise;
}

export function reportSignedInAgain(): void {
  renewal?.resolve();
  setRenewal(null);
}

export function useSignInExpired(): boolean {
  return useSyncExternalStore(subscribe, () => renewal !== null);
}

import type { ReactNode } from "react";

export function InboxCount(): ReactNode {
  return null;
}

import type { ReactNode } from "react";

export function InboxView(): ReactNode {
  return null;
}

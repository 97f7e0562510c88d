import type { ReactNode } from "react";

export function ServersView(): ReactNode {
  return null;
}

import type { ReactNode } from "react";

export function SubagentsView(): ReactNode {
  return null;
}

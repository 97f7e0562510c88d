import type { ReactNode } from "react";

export function NewServerView(): ReactNode {
  return null;
}

import type { ReactNode } from "react";

export function CallbackView(): ReactNode {
  return null;
}

import type { ReactNode } from "react";

export function FeedbackView(): ReactNode {
  return null;
}

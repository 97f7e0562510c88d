import type { ReactNode } from "react";

export function SentFeedbackView(): ReactNode {
  return null;
}

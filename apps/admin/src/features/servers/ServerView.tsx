import type { ReactNode } from "react";

export function ServerView(): ReactNode {
  return null;
}

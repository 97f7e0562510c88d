import type { Permission } from "@cadre/rules";
import { createContext, use } from "react";
import type { ViewerFragment } from "./generated/graphql.ts";

export interface Viewer extends ViewerFragment {
  has: (permission: Permission) => boolean;
}

export const ViewerContext = createContext<ViewerFragment | null>(null);

/** The signed-in person. Every view inside the shell has one. */
export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error("useViewer was called outside the signed-in shell.");
  return { ...viewer, has: (permission) => viewer.permissions?.includes(permission) ?? false };
}

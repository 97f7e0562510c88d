import { createContext } from "react";
import { type Call, openCall, type RunEvent, textArgument, type Work } from "./turns.ts";

export interface DocumentViewer {
  open: (title: string) => void;
  /** An agent has just written or revised it. */
  written: (title: string) => void;
}

/** Given by a view that has room for documents. */
export const DocumentsContext = createContext<DocumentViewer | undefined>(undefined);

/** The title of the document that a call writes or revises. */
export function documentOf(call: Call): string | undefined {
  const writes = ["write_document", "edit_document"].includes(call.name);
  return writes ? textArgument(call, "title")?.trim() : undefined;
}

export function documentWrittenBy(event: RunEvent, before: Work): string | undefined {
  if (event.__typename !== "ToolResultEvent" || !event.ok) return undefined;
  const call = openCall(before.steps, event.callId);
  return call && documentOf(call);
}

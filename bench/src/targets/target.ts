// What the harness needs to know about a target.
import type { Launch } from "../lib/child.ts";

/**
 * Sends a message, passes on the reply's text as it arrives, and resolves to the conversation's id
 * when the response has ended. Without an id it starts a conversation.
 */
export type Send = (
  text: string,
  conversationId: string | undefined,
  onText: (text: string) => void,
) => Promise<string>;

export interface Site {
  /** Where the target is to listen. */
  url: string;
  modelUrl: string;
  /** An empty folder of its own. */
  dataDir: string;
  cadreDir: string;
}

export interface Target {
  healthPath: string;
  /** HOST, PORT and DATABASE_URL are added to its environment. */
  launch(site: Site): Pick<Launch, "command" | "args" | "cwd" | "env">;
  /** Called once, after the first start. */
  connect(site: Site): Promise<Send>;
}

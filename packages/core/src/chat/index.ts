export {
  deleteConversation,
  getConversation,
  listConversations,
  listMessages,
  MESSAGE_PAGE,
  renameConversation,
  restoreConversation,
  trashConversation,
} from "./conversations.ts";
export {
  CHAT_ENTITIES,
  type Conversation,
  RUN_STATUSES,
  type RunError,
  type StoredMessage,
} from "./entities.ts";
export { type RunEvent, shownArguments } from "./events.ts";
export { runner } from "./runner.ts";
export { followRun, getRun, getRuns, type RunView, stopRun } from "./runs.ts";
export { sendMessage } from "./send.ts";
export { plainText } from "./text.ts";

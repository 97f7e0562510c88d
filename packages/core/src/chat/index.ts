export {
  deleteConversation,
  getConversation,
  getSettings,
  listConversations,
  listMessages,
  MESSAGE_PAGE,
  renameConversation,
  requireConversation,
  restoreConversation,
  trashConversation,
} from "./conversations.ts";
export {
  CHAT_ENTITIES,
  Conversation,
  RUN_STATUSES,
  type RunError,
  type StoredMessage,
  type ToolRequest,
} from "./entities.ts";
export { type RunEvent, shownArguments } from "./events.ts";
export { answerRequest, DECISIONS, getRequest, getRequests, listRequests } from "./requests.ts";
export { startRunning } from "./upkeep.ts";
export { followRun, followSubagents, getRun, getRuns, type RunView, stopRun } from "./runs.ts";
export { sendMessage } from "./send.ts";
export { plainText } from "./text.ts";
export type { Pin, SettingsPart } from "@cadre/agent-loop";
export { subagentsToolset } from "./subagents.ts";
export type { SubagentEvent } from "./tree-listener.ts";
export { loadPath } from "./history.ts";

export { type DocumentHead, getAgentDocument, listAgentDocuments } from "./documents.ts";
export { AGENT_DOCUMENT_ENTITIES } from "./entities.ts";
export * from "./toolset.ts";

export const AGENT_DOCUMENTS = `select`;

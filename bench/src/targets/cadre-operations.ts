// The GraphQL documents that set an agent up and run it.

export const CREATE_PROVIDER = `mutation CreateProvider($input: CreateProviderInput!) {
  createProvider(input: $input) { id }
}`;

export const CREATE_SKILL = `mutation CreateSkill($input: CreateSkillInput!) {
  createSkill(input: $input) { id }
}`;

export const CREATE_AGENT = `mutation CreateAgent($input: CreateAgentInput!) {
  createAgent(input: $input) { id }
}`;

export const SEND_MESSAGE = `mutation SendMessage($input: SendMessageInput!) {
  sendMessage(input: $input) { id conversationId }
}`;

export const RUN_EVENTS = `subscription RunEvents($runId: ID!) {
  runEvents(runId: $runId) {
    __typename
    cursor
    ... on TextEvent { text }
    ... on ErrorEvent { code message }
  }
}`;

export const possibleTypes = {
  "MessagePart": [
    "CallPart",
    "ReasoningPart",
    "RequestPart",
    "ResultPart",
    "TextPart"
  ],
  "RunEvent": [
    "DoneEvent",
    "ErrorEvent",
    "ReasoningEvent",
    "RequestEvent",
    "RetryEvent",
    "SessionEvent",
    "TextEvent",
    "ToolResultEvent",
    "ToolStartEvent"
  ],
  "Shareable": [
    "Agent",
    "Skill"
  ]
};

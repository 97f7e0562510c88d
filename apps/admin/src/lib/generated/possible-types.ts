export const possibleTypes = {
  "MessagePart": [
    "CallPart",
    "ReasoningPart",
    "ResultPart",
    "TextPart"
  ],
  "RunEvent": [
    "DoneEvent",
    "ErrorEvent",
    "ReasoningEvent",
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

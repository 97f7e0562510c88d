// The operations on models are in the main table. These are fields of what they return.
export const table = "";

export const open = {
  AiSettings: "embeddingModel fallbackModel",
  ConnectionTest: "adaptations",
  ModelAdaptation: "kind model",
  ModelSettings:
    "contextWindow extraBody maxOutputTokens model outputCapField reasoningEffort takesImages temperature wire",
  Provider: "adaptations settings",
};

export function calls(): object {
  return {};
}

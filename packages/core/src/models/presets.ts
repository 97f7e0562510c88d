export interface ProviderPreset {
  name: string;
  baseUrl: string;
  needsApiKey: boolean;
}

/** The OpenAI-compatible address that each service documents. */
export const PROVIDER_PRESETS: readonly ProviderPreset[] = [
  { name: "OpenAI", baseUrl: "https://api.openai.com/v1", needsApiKey: true },
  { name: "Anthropic", baseUrl: "https://api.anthropic.com/v1", needsApiKey: true },
  {
    name: "Gemini",
    baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai",
    needsApiKey: true,
  },
  { name: "DeepSeek", baseUrl: "https://api.deepseek.com", needsApiKey: true },
  { name: "OpenRouter", baseUrl: "https://openrouter.ai/api/v1", needsApiKey: true },
  { name: "Ollama", baseUrl: "http://localhost:11434/v1", needsApiKey: false },
];

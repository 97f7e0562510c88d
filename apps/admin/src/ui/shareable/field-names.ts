import { defineTexts, useTexts } from "../../lib/texts.ts";

/** The label of every content field, of every shareable kind. */
export const fieldNames = defineTexts({
  en: {
    name: "Name",
    description: "Description",
    promptTemplate: "Template",
    configSchema: "Parameter schema",
    defaultConfig: "Parameter defaults",
    requiredTools: "Required tools",
    enforcement: "If a tool is missing",
    systemPrompt: "Instructions",
    model: "Model",
    mode: "Mode",
    activation: "Activation",
    maxRounds: "Round limit",
    tools: "Tools",
    skills: "Skills",
    preloadSkills: "Preloaded skills",
    knowledge: "Knowledge",
    mcpServers: "MCP servers",
    subagents: "Subagents",
  },
  zh: {
    name: "名称",
    description: "描述",
    promptTemplate: "模板",
    configSchema: "参数结构",
    defaultConfig: "参数默认值",
    requiredTools: "所需工具",
    enforcement: "缺少工具时",
    systemPrompt: "指令",
    model: "模型",
    mode: "模式",
    activation: "激活方式",
    maxRounds: "轮数上限",
    tools: "工具",
    skills: "技能",
    preloadSkills: "预加载的技能",
    knowledge: "知识库",
    mcpServers: "MCP 服务器",
    subagents: "子智能体",
  },
});

/** Labels a field that the server names, alone or in a path such as context.skills. */
export function useFieldName(): (path: string) => string {
  const labels: Record<string, string> = useTexts(fieldNames);
  return (path) =>
    path
      .split(".")
      .map((part) => labels[part])
      .find(Boolean) ?? path;
}

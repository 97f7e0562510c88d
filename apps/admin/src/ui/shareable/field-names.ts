import { defineTexts, useTexts } from "../../lib/texts.ts";

/** The label of every content field, of every shareable kind. */
export const fieldNames = defineTexts({
  en: {
    name: "Name",
    displayName: "Display name",
    description: "Description",
    category: "Category",
    promptTemplate: "Template",
    format: "Format",
    configSchema: "Parameter schema",
    defaultConfig: "Parameter defaults",
    requiredTools: "Required tools",
    enforcement: "If a tool is missing",
    resources: "Resources",
    files: "Files",
    modelInvocable: "Agents may pick it",
    userInvocable: "People may pin it",
    frontMatter: "Other front matter",
    triggerCases: "Trigger tests",
    systemPrompt: "Instructions",
    model: "Model",
    mode: "Mode",
    activation: "Activation",
    maxRounds: "Round limit",
    tools: "Tools",
    skills: "Skills",
    preloadSkills: "Preloaded skills",
    knowledge: "Knowledge",
    mcpServers: "Tool servers",
    subagents: "Subagents",
    askTools: "Tools that ask first",
    deniedTools: "Denied tools",
  },
  zh: {
    name: "名称",
    displayName: "显示名称",
    description: "描述",
    category: "分类",
    promptTemplate: "模板",
    format: "格式",
    configSchema: "参数结构",
    defaultConfig: "参数默认值",
    requiredTools: "所需工具",
    enforcement: "缺少工具时",
    resources: "资源",
    files: "文件",
    modelInvocable: "智能体可自行选用",
    userInvocable: "用户可手动固定",
    frontMatter: "其他元数据",
    triggerCases: "触发测试",
    systemPrompt: "指令",
    model: "模型",
    mode: "模式",
    activation: "激活方式",
    maxRounds: "轮数上限",
    tools: "工具",
    skills: "技能",
    preloadSkills: "预加载的技能",
    knowledge: "知识库",
    mcpServers: "工具服务器",
    subagents: "子智能体",
    askTools: "需先询问的工具",
    deniedTools: "禁用的工具",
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

import { defineTexts } from "../../lib/texts.ts";

export const texts = defineTexts({
  en: {
    inbox: "Inbox",
    intro: "What agents wait for from you, in all your conversations.",
    waiting: "Waiting for you",
    nothingWaits: "Nothing waits for you",
    nothingWaitsHint: "When an agent needs an approval, an answer or a connection, it shows here.",
    openConversation: "Open conversation",
    choices: "Standing choices",
    choicesHint:
      "Each holds for one agent and one tool. Remove it, and the usual rules apply again.",
    noChoices: "None yet. Answering a request with “Always” adds one.",
    rules: { ALLOW: "Always allowed", ASK: "Always asks", DENY: "Never allowed" },
    goneAgent: "An agent that you can no longer see",
    asSubagent: (subagent: string, agent: string) => `${subagent}, working for ${agent}`,
    remove: "Remove",
    removeChoice: (tool: string, agent: string) => `Remove the choice for ${tool} in ${agent}`,
    removed: "The choice is removed.",
  },
  zh: {
    inbox: "收件箱",
    intro: "你的所有对话中，智能体正在等你处理的事项。",
    waiting: "等你处理",
    nothingWaits: "没有待处理的事项",
    nothingWaitsHint: "智能体需要你批准、回答或连接时，会显示在这里。",
    openConversation: "打开对话",
    choices: "长期选择",
    choicesHint: "每项仅对一个智能体的一个工具有效。移除后恢复常规规则。",
    noChoices: "还没有。以“始终允许”答复请求即可添加。",
    rules: { ALLOW: "始终允许", ASK: "始终询问", DENY: "始终禁止" },
    goneAgent: "你已无法查看的智能体",
    asSubagent: (subagent, agent) => `${subagent}（受 ${agent} 委派时）`,
    remove: "移除",
    removeChoice: (tool, agent) => `移除 ${agent} 中对 ${tool} 的选择`,
    removed: "已移除该选择。",
  },
});

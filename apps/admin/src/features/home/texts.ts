import { defineTexts } from "../../lib/texts.ts";

export const texts = defineTexts({
  en: {
    home: "Home",
    newChat: "New chat",
    getStarted: "Get started",
    progress: (done: number, total: number) => `${done} of ${total} done`,
    hide: "Hide",
    done: "Done",
    steps: {
      skill: {
        title: "Write a skill",
        hint: "Write down how your team does one thing, as instructions for an agent.",
        action: "New skill",
      },
      agent: {
        title: "Give it to an agent",
        hint: "An agent opens the skill when a request calls for it.",
        action: "New agent",
      },
      chat: {
        title: "Chat with the agent",
        hint: "Watch it open the skill and answer. This works before you have an API key.",
        action: "Start a chat",
      },
      model: {
        title: "Add a real model",
        hint: "Until then Rehearsal answers, which follows simple rules and is not an AI.",
        action: "Add a model",
      },
    },
    welcome: (name: string) => `Welcome, ${name}`,
    noAgentsHint: "Your roles do not let you see agents. The menu shows what is open to you.",
    noPermissionsHint:
      "Your roles have no permissions yet. Ask an admin for the access that you need.",
    recent: "Recent conversations",
    agents: "Agents",
    seeAll: "See all",
  },
  zh: {
    home: "首页",
    newChat: "新对话",
    getStarted: "快速开始",
    progress: (done, total) => `已完成 ${done} 步，共 ${total} 步`,
    hide: "隐藏",
    done: "已完成",
    steps: {
      skill: {
        title: "编写技能",
        hint: "把团队处理某件事的方法写成给智能体的指令。",
        action: "新建技能",
      },
      agent: {
        title: "把技能交给智能体",
        hint: "智能体会在请求需要时展开技能。",
        action: "新建智能体",
      },
      chat: {
        title: "与智能体对话",
        hint: "看它展开技能并作答。没有 API 密钥也能体验。",
        action: "开始对话",
      },
      model: {
        title: "添加真实模型",
        hint: "在此之前由演练模式作答，它只遵循简单规则，并非 AI。",
        action: "添加模型",
      },
    },
    welcome: (name) => `欢迎，${name}`,
    noAgentsHint: "你的角色无法查看智能体。可用的功能见菜单。",
    noPermissionsHint: "你的角色还没有任何权限。请向管理员申请所需的权限。",
    recent: "最近的对话",
    agents: "智能体",
    seeAll: "查看全部",
  },
});

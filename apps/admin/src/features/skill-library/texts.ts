import { defineTexts } from "../../lib/texts.ts";

export const texts = defineTexts({
  en: {
    skills: "Skills",
    intro: "Reusable instructions that an agent opens when a task calls for them.",
    newSkill: "New skill",
    search: "Search skills",
    none: "No skills yet",
    noneHint:
      "Write down how your team does one thing, such as answering a refund request. Any agent can then follow it.",
    writeFirst: "Write a skill",
  },
  zh: {
    skills: "技能",
    intro: "可复用的指令，智能体会在任务需要时展开。",
    newSkill: "新建技能",
    search: "搜索技能",
    none: "还没有技能",
    noneHint: "写下团队处理某件事的方法，例如如何回复退款请求。之后任何智能体都能照做。",
    writeFirst: "编写技能",
  },
});

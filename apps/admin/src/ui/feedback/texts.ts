import { defineTexts } from "../../lib/texts.ts";

export const texts = defineTexts({
  en: {
    title: "Your feedback",
    comment: "Comment",
    optional: "What was good, or what should have been different? (optional)",
    privateHint:
      "The agent’s managers see your rating only in a count. Your name, comment and this exchange stay private unless you send them.",
    sentHint: "The agent’s managers can read this exchange. They will see what you save here.",
    saved: "Comment saved",
    review: "Send to the agent’s managers…",
    reviewTitle: "Send to the agent’s managers",
    reviewIntro:
      "They get what is shown here, and the inspector for this answer: its model, tokens, times, prompt and tools. They get no other message of this conversation. You can withdraw it at any time.",
    back: "Back",
    send: "Send",
    removeTitle: "Remove your rating?",
    remove: "Remove rating",
    removesComment: "Your comment is deleted with it.",
    removesSent: "What you sent to the agent’s managers is withdrawn.",
  },
  zh: {
    title: "你的反馈",
    comment: "评论",
    optional: "哪里做得好，或哪里应该改进？（可选）",
    privateHint:
      "智能体的管理者只能看到评价的总数。除非你发送，否则你的姓名、评论和这次问答都不会公开。",
    sentHint: "智能体的管理者可以阅读这次问答，也会看到你在此保存的内容。",
    saved: "评论已保存",
    review: "发送给智能体的管理者…",
    reviewTitle: "发送给智能体的管理者",
    reviewIntro:
      "他们会收到此处显示的内容，以及此回答的检查器：模型、token、耗时、提示词和工具。他们看不到此对话中的其他消息。你可以随时撤回。",
    back: "返回",
    send: "发送",
    removeTitle: "移除你的评价？",
    remove: "移除评价",
    removesComment: "你的评论会一并删除。",
    removesSent: "已发送给智能体管理者的内容会被撤回。",
  },
});

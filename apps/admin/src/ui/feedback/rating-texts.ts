import { defineTexts } from "../../lib/texts.ts";

export const ratingTexts = defineTexts({
  en: {
    ratings: { UP: "Good answer", DOWN: "Bad answer" },
    addComment: "Comment or send",
    editComment: "Your comment",
    sent: "Sent to the managers",
    withdraw: "Withdraw",
    feedback: "Feedback",
    withdrawn: "Withdrawn. The managers can no longer read this exchange.",
  },
  zh: {
    ratings: { UP: "回答得好", DOWN: "回答得不好" },
    addComment: "评论或发送",
    editComment: "你的评论",
    sent: "已发送给管理者",
    withdraw: "撤回",
    feedback: "反馈",
    withdrawn: "已撤回。管理者无法再阅读这次问答。",
  },
});

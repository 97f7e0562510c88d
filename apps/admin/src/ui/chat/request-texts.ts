import { defineTexts } from "../../lib/texts.ts";

export const requestTexts = defineTexts({
  en: {
    status: {
      PENDING: "Needs your approval",
      APPROVED: "You approved this",
      REFUSED: "You refused this",
      EXPIRED: "Expired unanswered",
      WITHDRAWN: "Withdrawn unanswered",
    },
    arguments: "Arguments",
    approve: "Approve",
    refuse: "Refuse",
    reason: "Reason for refusing (optional)",
    yourReason: "Reason: ",
    expires: (time: string) => `Expires ${time}.`,
  },
  zh: {
    status: {
      PENDING: "需要你批准",
      APPROVED: "你已批准",
      REFUSED: "你已拒绝",
      EXPIRED: "未获答复，已过期",
      WITHDRAWN: "在你答复前已撤回",
    },
    arguments: "参数",
    approve: "批准",
    refuse: "拒绝",
    reason: "拒绝理由（可选）",
    yourReason: "理由：",
    expires: (time) => `将于 ${time} 过期。`,
  },
});

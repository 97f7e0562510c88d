import { defineTexts } from "../../lib/texts.ts";

export const editorTexts = defineTexts({
  en: {
    unsaved: "Unsaved changes",
    saved: "Saved",
    discard: "Discard",
    discarded: "Your changes are discarded.",
    conflictTitle: "Someone else changed this too",
    conflictHint: "Choose which value to keep. All other changes, theirs and yours, are kept.",
    yours: "Yours",
    theirs: "Theirs",
    empty: "(empty)",
    keepEditing: "Keep editing",
    notFound: "Not found",
    notFoundHint: "It was deleted, or it is not shared with you.",
    backToList: "Back to the list",
  },
  zh: {
    unsaved: "有未保存的更改",
    saved: "已保存",
    discard: "放弃更改",
    discarded: "已放弃更改。",
    conflictTitle: "其他人也修改了此项",
    conflictHint: "请选择要保留的值。双方的其他更改都会保留。",
    yours: "你的",
    theirs: "对方的",
    empty: "（空）",
    keepEditing: "继续编辑",
    notFound: "未找到",
    notFoundHint: "它已被删除，或未与你共享。",
    backToList: "返回列表",
  },
});

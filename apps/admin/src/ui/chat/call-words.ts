import { defineTexts } from "../../lib/texts.ts";
import type { Call } from "./turns.ts";

/** How a step begins, before the name of what it is about. */
export const callVerbs = defineTexts({
  en: {
    expand_skill: { going: "Using skill", done: "Used skill", failed: "Could not use skill" },
    fetch_skill_resource: { going: "Reading", done: "Read", failed: "Could not read" },
    search_skill_store: {
      going: "Searching the skill store for",
      done: "Searched the skill store for",
      failed: "Could not search the skill store for",
    },
    install_skill: {
      going: "Installing skill",
      done: "Installed skill",
      failed: "Could not install skill",
    },
    other: { going: "Calling tool", done: "Called tool", failed: "Could not call tool" },
  },
  zh: {
    expand_skill: { going: "正在使用技能", done: "已使用技能", failed: "未能使用技能" },
    fetch_skill_resource: { going: "正在读取", done: "已读取", failed: "未能读取" },
    search_skill_store: {
      going: "正在技能商店中搜索",
      done: "已在技能商店中搜索",
      failed: "未能在技能商店中搜索",
    },
    install_skill: { going: "正在安装技能", done: "已安装技能", failed: "未能安装技能" },
    other: { going: "正在调用工具", done: "已调用工具", failed: "未能调用工具" },
  },
});

type Wording = keyof typeof callVerbs.en;

/** The arguments that say what a call is about. */
const SUBJECTS = new Map<string, string[]>([
  ["expand_skill", ["name"]],
  ["fetch_skill_resource", ["skill", "resource"]],
  ["search_skill_store", ["query"]],
  ["install_skill", ["name"]],
]);

/** A call whose arguments do not say what it is about is named by its tool. */
export function describeCall(call: Pick<Call, "name" | "arguments">): {
  wording: Wording;
  subject: string;
} {
  const input = call.arguments as Record<string, unknown> | null | undefined;
  const values = SUBJECTS.get(call.name)?.map((name) => input?.[name]);
  if (!values?.every((value) => typeof value === "string" && value.trim() !== "")) {
    return { wording: "other", subject: call.name };
  }
  return { wording: call.name as Wording, subject: values.join(" › ") };
}

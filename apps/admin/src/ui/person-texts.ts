import { defineTexts } from "../lib/texts.ts";

interface RoleWords {
  name: string;
  description: string;
}

const chineseRoles = new Map([
  ["admin", { name: "管理员", description: "管理整个系统，可查看和管理所有技能与智能体。" }],
  [
    "manager",
    { name: "主管", description: "除普通成员的权限外，还可公开技能和智能体并设置其上限。" },
  ],
  ["member", { name: "普通成员", description: "创建和共享自己的技能与智能体，并进行对话。" }],
]);

function capitalized({ name, description }: RoleWords): RoleWords {
  return { name: name.charAt(0).toUpperCase() + name.slice(1), description };
}

export const personTexts = defineTexts({
  en: {
    you: "You",
    inactive: "Deactivated",
    nobodyMatches: "Nobody matches",
    inGroup: "In the group",
    role: capitalized,
    roleList: (roles: RoleWords[]) => roles.map((role) => capitalized(role).name).join(", "),
  },
  zh: {
    you: "你",
    inactive: "已停用",
    nobodyMatches: "没有匹配的成员",
    inGroup: "已在群组中",
    role: (role) => chineseRoles.get(role.name) ?? role,
    roleList: (roles) => roles.map(({ name }) => chineseRoles.get(name)?.name ?? name).join("、"),
  },
});

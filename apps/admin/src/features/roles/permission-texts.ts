import type { Permission } from "@cadre/rules";
import { defineTexts } from "../../lib/texts.ts";
import type { PermissionFragment } from "./generated/graphql.ts";

export type Thing = Permission extends `${infer Name}:${string}` ? Name : never;

const chinese: Record<Permission, string> = {
  "chat:use": "与智能体对话并保留对话记录",
  "skill:read": "列出并打开自己可见的技能",
  "skill:create": "创建技能",
  "skill:update": "修改自己有编辑权限的技能",
  "skill:delete": "将自己管理的技能移入回收站、恢复或删除",
  "skill:share": "共享自己管理的技能",
  "skill:publish": "公开技能，使其进入所有人的智能体",
  "agent:read": "列出并打开自己可见的智能体",
  "agent:create": "创建智能体",
  "agent:update": "修改自己有编辑权限的智能体",
  "agent:delete": "将自己管理的智能体移入回收站、恢复或删除",
  "agent:share": "共享自己管理的智能体",
  "agent:publish": "公开智能体",
  "agent:limit": "修改智能体的轮数上限",
  "mcpServer:read": "列出、打开并连接自己可见的工具服务器",
  "mcpServer:create": "添加位于公网地址的工具服务器",
  "mcpServer:update": "修改自己有编辑权限的工具服务器",
  "mcpServer:delete": "将自己管理的工具服务器移入回收站、恢复或删除",
  "mcpServer:share": "共享自己管理的工具服务器",
  "mcpServer:publish": "公开工具服务器，使其进入所有人的智能体",
  "mcpServer:private": "将工具服务器指向内网地址",
  "mcpServer:command": "添加并控制在 Cadre 主机上运行命令的工具服务器",
  "shareable:oversee": "查看并管理所有技能、智能体和工具服务器，包括私有的",
  "model:read": "查看有哪些模型",
  "model:manage": "设置服务商、默认模型和 AI 总开关",
  "user:read": "查看成员、群组和角色的名称",
  "user:manage": "添加、邀请、修改和停用成员，并为其分配角色",
  "group:manage": "创建和删除群组，并调整其成员",
  "role:manage": "创建、修改和删除自定义角色",
  "audit:read": "查看并导出审计日志",
  "key:manage": "创建和吊销自己的 API 密钥",
};

export const permissionTexts = defineTexts<{
  things: Record<Thing, string>;
  describe: (permission: PermissionFragment) => string;
}>({
  en: {
    things: {
      chat: "Chat",
      skill: "Skills",
      agent: "Agents",
      mcpServer: "Tool servers",
      shareable: "Oversight",
      model: "Models",
      user: "People",
      group: "Groups",
      role: "Roles",
      audit: "Audit log",
      key: "API keys",
    },
    describe: ({ description }) => description,
  },
  zh: {
    things: {
      chat: "对话",
      skill: "技能",
      agent: "智能体",
      mcpServer: "工具服务器",
      shareable: "全局监管",
      model: "模型",
      user: "成员",
      group: "群组",
      role: "角色",
      audit: "审计日志",
      key: "API 密钥",
    },
    describe: ({ name }) => chinese[name as Permission],
  },
});

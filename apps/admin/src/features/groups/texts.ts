import { defineTexts } from "../../lib/texts.ts";

function shares(count: number): string {
  return count === 1 ? "1 share" : `${count} shares`;
}

export const texts = defineTexts({
  en: {
    title: "Groups",
    description: "Share a skill or an agent with many people at once.",
    search: "Search groups",
    noGroups: "No groups yet",
    noGroupsHint: "Make one for a team. Whoever joins it later gets all that is shared with it.",
    askForGroups: "An admin can make one for your team.",
    newGroup: "New group",
    create: "Create group",
    people: (count: number) => (count === 1 ? "1 person" : `${count} people`),
    shares,
    reach: (count: number) =>
      count === 0
        ? "Nothing is shared with this group yet."
        : `Everyone here gets the group’s ${shares(count)}.`,
    allGroups: "All groups",
    gone: "There is no such group",
    goneHint: "It may have been deleted.",
    edit: "Edit",
    editTitle: "Edit group",
    delete: "Delete",
    deleteGroup: "Delete group",
    deleteTitle: (name: string) => `Delete “${name}”?`,
    deleteWarning: (count: number) =>
      count === 0
        ? "Nothing is shared with it, so nobody loses access. This cannot be undone."
        : `${shares(count)} will go with it, and its people lose the access that they had only through this group. This cannot be undone.`,
    deleted: (name: string) => `“${name}” is deleted.`,
    searchMembers: "Search this group",
    addPerson: "Add a person",
    added: (name: string) => `${name} is now in the group.`,
    nobody: "Nobody is in this group",
    nobodyHint: "Type a name into “Add a person”.",
    remove: "Remove",
    removeNamed: (name: string) => `Remove ${name}`,
    removed: (name: string) => `${name} is no longer in the group.`,
  },
  zh: {
    title: "群组",
    description: "把技能或智能体一次共享给多个人。",
    search: "搜索群组",
    noGroups: "还没有群组",
    noGroupsHint: "为团队建一个群组。之后加入的人也会获得共享给它的全部内容。",
    askForGroups: "管理员可以为你的团队创建群组。",
    newGroup: "新建群组",
    create: "创建群组",
    people: (count) => `${count} 人`,
    shares: (count) => `${count} 项共享`,
    reach: (count) =>
      count === 0 ? "还没有内容共享给此群组。" : `这里的每个人都享有此群组的 ${count} 项共享。`,
    allGroups: "全部群组",
    gone: "群组不存在",
    goneHint: "它可能已被删除。",
    edit: "编辑",
    editTitle: "编辑群组",
    delete: "删除",
    deleteGroup: "删除群组",
    deleteTitle: (name) => `删除“${name}”？`,
    deleteWarning: (count) =>
      count === 0
        ? "没有内容共享给它，因此不会有人失去访问权限。此操作无法撤销。"
        : `${count} 项共享将一并删除，成员会失去仅通过此群组获得的访问权限。此操作无法撤销。`,
    deleted: (name) => `已删除“${name}”。`,
    searchMembers: "在群组中搜索",
    addPerson: "添加成员",
    added: (name) => `${name} 已加入群组。`,
    nobody: "群组中还没有人",
    nobodyHint: "在“添加成员”中输入姓名。",
    remove: "移除",
    removeNamed: (name) => `移除 ${name}`,
    removed: (name) => `${name} 已移出群组。`,
  },
});

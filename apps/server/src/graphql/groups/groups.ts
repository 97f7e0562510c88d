import {
  createGroup,
  deleteGroup,
  getGroup,
  type GroupView,
  listGroups,
  updateGroup,
} from "@cadre/core/groups";
import { builder, calling, SIGNED_IN } from "../builder.ts";
import { connectionOf, ID_ARGS, SEARCH_ARGS, listing } from "../connections.ts";

const Group = builder.objectRef<GroupView>("Group").implement({
  description: "People to whom things can be granted together. `users(groupId:)` lists them.",
  authScopes: SIGNED_IN,
  fields: (t) => ({
    id: t.exposeID("id"),
    name: t.exposeString("name"),
    description: t.exposeString("description"),
    memberCount: t.exposeInt("memberCount"),
    grantCount: t.exposeInt("grantCount", {
      description: "How many things are shared with it.",
      authScopes: { needs: "group:manage" },
    }),
  }),
});

const GroupConnection = connectionOf(Group);

const CreateGroupInput = builder.inputType("CreateGroupInput", {
  fields: (t) => ({
    name: t.string({ required: true }),
    description: t.string(),
    memberIds: t.idList(),
  }),
});

const UpdateGroupInput = builder.inputType("UpdateGroupInput", {
  description: "An omitted field keeps its value.",
  fields: (t) => ({
    id: t.id({ required: true }),
    name: t.string(),
    description: t.string(),
    add: t.idList({
      description: "People. The caller must be a member, or may share all that it was granted.",
    }),
    remove: t.idList(),
  }),
});

builder.queryFields((t) => ({
  group: t.field({ type: Group, nullable: true, args: ID_ARGS, ...calling(getGroup) }),
  groups: t.field({
    type: GroupConnection,
    description: "By name.",
    args: SEARCH_ARGS,
    ...listing(listGroups),
  }),
}));

builder.mutationFields((t) => ({
  createGroup: t.field({
    type: Group,
    args: { input: t.arg({ type: CreateGroupInput, required: true }) },
    ...calling(createGroup),
  }),
  updateGroup: t.field({
    type: Group,
    args: { input: t.arg({ type: UpdateGroupInput, required: true }) },
    ...calling(updateGroup),
  }),
  deleteGroup: t.boolean({
    description: "Its grants go with it.",
    args: ID_ARGS,
    ...calling(deleteGroup),
  }),
}));

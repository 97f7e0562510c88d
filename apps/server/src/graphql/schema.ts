import type { GraphQLSchema } from "graphql";
import "./access/api-keys.ts";
import "./access/sessions.ts";
import "./access/users.ts";
import "./agents/agents.ts";
import { builder } from "./builder.ts";
import "./chat/conversations.ts";
import "./chat/events.ts";
import "./chat/runs.ts";
import "./models/models.ts";
import "./models/providers.ts";
import "./sharing/shareable.ts";
import "./skills/skills.ts";

export const schema: GraphQLSchema = builder.toSchema();

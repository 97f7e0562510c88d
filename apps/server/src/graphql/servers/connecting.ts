import { invoke } from "@cadre/core/platform";
import {
  beginAuthorization,
  connectServer,
  disconnectServer,
  finishAuthorization,
  refreshServer,
} from "@cadre/core/servers";
import { builder, calling } from "../builder.ts";
import { ID_ARGS } from "../connections.ts";
import { SLOW } from "./apis.ts";
import { SecretInput } from "./saving.ts";
import { McpServer } from "./servers.ts";

const ConnectMcpServerInput = builder.inputType("ConnectMcpServerInput", {
  fields: (t) => ({
    id: t.id({ required: true }),
    headers: t.field({ type: [SecretInput], required: true }),
    baseRevision: t.int({ description: "Refuses if the server has changed since this revision." }),
  }),
});

const FinishMcpAuthorizationInput = builder.inputType("FinishMcpAuthorizationInput", {
  description: "The query of the address that the person came back to.",
  fields: (t) => ({
    state: t.string({ required: true }),
    code: t.string(),
    iss: t.string(),
    error: t.string(),
  }),
});

builder.mutationFields((t) => ({
  refreshMcpServer: t.field({
    type: McpServer,
    description: "Asks it for its tools again.",
    args: ID_ARGS,
    extensions: SLOW,
    ...calling(refreshServer),
  }),
  connectMcpServer: t.field({
    type: McpServer,
    description: "Stores the values of its headers: the caller's own, or the shared ones.",
    args: { input: t.arg({ type: ConnectMcpServerInput, required: true }) },
    extensions: SLOW,
    ...calling(connectServer),
  }),
  disconnectMcpServer: t.field({ type: McpServer, args: ID_ARGS, ...calling(disconnectServer) }),
  beginMcpAuthorization: t.string({
    description: "The address at which to sign in. It leads back to /servers/callback.",
    args: ID_ARGS,
    extensions: SLOW,
    ...calling(beginAuthorization),
    resolve(_root, { id }, { caller, req }) {
      // A session counts only if its request's Origin is Cadre's own.
      const origin = req.headers.origin ?? `http://${req.headers.host}`;
      return invoke(beginAuthorization, { id, origin }, caller);
    },
  }),
  finishMcpAuthorization: t.field({
    type: McpServer,
    description: "Only for the person who began, once, and within 15 minutes.",
    args: { input: t.arg({ type: FinishMcpAuthorizationInput, required: true }) },
    extensions: SLOW,
    ...calling(finishAuthorization),
  }),
}));

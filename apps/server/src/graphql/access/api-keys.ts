import { type ApiKeyView, createApiKey, listApiKeys, revokeApiKey } from "@cadre/core/access";
import { builder, calling } from "../builder.ts";
import { ID_ARGS } from "../connections.ts";

const ApiKey = builder.objectRef<ApiKeyView>("ApiKey").implement({
  description: "It acts with all the rights of the person who made it.",
  authScopes: { needs: "key:manage" },
  fields: (t) => ({
    id: t.exposeID("id"),
    name: t.exposeString("name"),
    hint: t.exposeString("hint", { description: "The secret's last characters." }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
  }),
});

const NewApiKey = builder.objectRef<{ secret: string; apiKey: ApiKeyView }>("NewApiKey").implement({
  authScopes: { needs: "key:manage" },
  fields: (t) => ({
    secret: t.exposeString("secret", {
      description: "Shown only this once. Send it as `Authorization: Bearer <secret>`.",
    }),
    apiKey: t.expose("apiKey", { type: ApiKey }),
  }),
});

const CreateApiKeyInput = builder.inputType("CreateApiKeyInput", {
  fields: (t) => ({ name: t.string({ required: true }) }),
});

builder.queryField("apiKeys", (t) =>
  t.field({ type: [ApiKey], description: "The caller's own.", ...calling(listApiKeys) }),
);

builder.mutationFields((t) => ({
  createApiKey: t.field({
    type: NewApiKey,
    args: { input: t.arg({ type: CreateApiKeyInput, required: true }) },
    ...calling(createApiKey),
  }),
  revokeApiKey: t.boolean({ args: ID_ARGS, ...calling(revokeApiKey) }),
}));

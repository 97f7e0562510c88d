import { cacheExchange, type Data, type UpdateResolver } from "@urql/exchange-graphcache";
import { possibleTypes } from "./generated/possible-types.ts";

/** Makes every view that reads one of these Query fields ask the server again. */
function refetch(...fieldNames: string[]): UpdateResolver {
  return (_result, _args, cache) => {
    for (const field of cache.inspectFields("Query")) {
      if (fieldNames.includes(field.fieldName)) cache.invalidate("Query", field.fieldKey);
    }
  };
}

const shareables = refetch("skills", "agents");
const conversations = refetch("conversations");
const models = refetch("providers", "models", "aiSettings");

export const cache = cacheExchange({
  possibleTypes,
  // An object without an id is stored inside its parent.
  keys: new Proxy({}, { get: () => (data: Data) => data.id ?? null }),
  updates: {
    Mutation: {
      createSkill: shareables,
      createAgent: shareables,
      moveToTrash: shareables,
      restoreFromTrash: shareables,
      deleteForGood: shareables,
      sendMessage: conversations,
      trashConversation: conversations,
      restoreConversation: conversations,
      deleteConversation: conversations,
      createProvider: models,
      updateProvider: models,
      deleteProvider: models,
      updateAiSettings: models,
      createUser: refetch("users"),
      createApiKey: refetch("apiKeys"),
      revokeApiKey: refetch("apiKeys"),
    },
  },
});

import { unique } from "@cadre/testkit/person";
import type { Calls, Scene } from "../access-calls.ts";

export const table = `
  Mutation.testEmbeddingModel               | 401        403     403   403     403      yes
`;

export const open = {
  AiSettings: "embeddingModel fallbackModel",
  ConnectionTest: "adaptations",
  ModelAdaptation: "kind model",
  ModelSettings:
    "contextWindow extraBody fallsBack maxOutputTokens model outputCapField reasoningEffort takesImages temperature wire",
  Provider: "adaptations settings",
};

export function calls({ cadre: { admin }, model }: Scene): Calls {
  return {
    async "Mutation.testEmbeddingModel"(who) {
      const name = unique("provider");
      await admin.mutate("createProvider", { name, baseUrl: model.baseUrl });
      const use = (embeddingModel: string | null) =>
        admin.mutate("updateAiSettings", { embeddingModel }, "{ enabled }");
      await use(`${name}/small`);
      return who.ask("mutation { testEmbeddingModel }").finally(() => use(null));
    },
  };
}

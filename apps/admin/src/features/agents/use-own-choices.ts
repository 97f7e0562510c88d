import { useClient, useQuery } from "urql";
import { errorDetails } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { notify } from "../../ui/notify.tsx";
import { notifyError } from "../../ui/problems.tsx";
import {
  type AgentFragment,
  OwnChoicesDocument,
  type OwnChoicesQuery,
  RemoveOwnChoiceDocument,
  SetOwnChoiceDocument,
  type ToolRule,
} from "./generated/graphql.ts";
import { toolTexts } from "./tool-texts.ts";

export type OwnChoice = OwnChoicesQuery["toolChoices"][number];

/** What the viewer has said of tools, for their own runs of one agent. */
export interface OwnChoices {
  made: OwnChoice[];
  of: (toolId: string) => OwnChoice | undefined;
  set: (toolId: string, rule: ToolRule) => Promise<void>;
  remove: (choice: OwnChoice) => Promise<void>;
}

/** Undefined when the viewer has no runs of it to choose for. */
export function useOwnChoices(agent: AgentFragment, hasDraft: boolean): OwnChoices | undefined {
  const t = useTexts(toolTexts);
  const client = useClient();
  const runsIt = useViewer().has("chat:use") && !agent.trashed;
  const agentId = agent.id;
  const [{ data }] = useQuery({
    query: OwnChoicesDocument,
    variables: { agentId },
    pause: !runsIt,
  });
  if (!runsIt) return undefined;
  const made = data?.toolChoices.filter(({ subagent }) => !subagent) ?? [];
  return {
    made,
    of: (toolId) => made.find((choice) => choice.toolId === toolId),
    async set(toolId, rule) {
      const { error } = await client.mutation(SetOwnChoiceDocument, { agentId, toolId, rule });
      if (hasDraft && errorDetails(error).field === "toolId") notify(t.saveFirst);
      else notifyError(error);
    },
    async remove({ id }) {
      notifyError((await client.mutation(RemoveOwnChoiceDocument, { id })).error);
    },
  };
}

import { editMessage, getSiblings, retryRun, switchBranch } from "@cadre/core/chat";
import { builder, calling } from "../builder.ts";
import { batched } from "../context.ts";
import { AttachmentInput } from "./attachments.ts";
import { Conversation } from "./conversations.ts";
import { Run, RUN_ARGS } from "./runs.ts";

const loadSiblings = batched(getSiblings, { cache: false });

builder.objectField(Run, "siblingIds", (t) =>
  t.idList({
    description: "This run and the edits and retries that stand beside it, oldest first.",
    resolve: async ({ id }, _args, context) =>
      (await loadSiblings(context, id))?.siblingIds ?? [id],
  }),
);

const EditMessageInput = builder.inputType("EditMessageInput", {
  fields: (t) => ({
    runId: t.id({ required: true, description: "The run that the message started." }),
    text: t.string({ required: true }),
    attachments: t.field({ type: [AttachmentInput], description: "Omitted keeps them." }),
    idempotencyKey: t.string(),
  }),
});

const RetryRunInput = builder.inputType("RetryRunInput", {
  fields: (t) => ({ runId: t.id({ required: true }), idempotencyKey: t.string() }),
});

builder.mutationFields((t) => ({
  editMessage: t.field({
    type: Run,
    description: "Starts a branch with the changed message. CONFLICT while a run is going.",
    args: { input: t.arg({ type: EditMessageInput, required: true }) },
    ...calling(editMessage),
  }),
  retryRun: t.field({
    type: Run,
    description: "Starts a branch with the same message. CONFLICT while a run is going.",
    args: { input: t.arg({ type: RetryRunInput, required: true }) },
    ...calling(retryRun),
  }),
  switchBranch: t.field({
    type: Conversation,
    description:
      "Shows the latest branch through this run, unless the run is shown already. " +
      "CONFLICT while a run is going.",
    args: RUN_ARGS,
    ...calling(switchBranch),
  }),
}));

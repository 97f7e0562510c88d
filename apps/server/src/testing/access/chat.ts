// Branches, attachments, search, the inspector and feedback.
import { attaching, type Person, unique } from "@cadre/testkit/person";
import { type Calls, once, type Scene } from "../access-calls.ts";

export const table = `
  Mutation.editMessage own                  | 401        yes     yes   yes     yes      yes
  Mutation.editMessage another's            | 401        404     404   404     404      404
  Mutation.retryRun own                     | 401        yes     yes   yes     yes      yes
  Mutation.retryRun another's               | 401        404     404   404     404      404
  Mutation.switchBranch own                 | 401        yes     yes   yes     yes      yes
  Mutation.switchBranch another's           | 401        404     404   404     404      404
  Query.searchConversations own             | 401        yes     yes   yes     yes      yes
  Query.searchConversations another's       | 401        -       -     -       -        -
  Query.inspection own                      | 401        yes     yes   yes     yes      yes
  Query.inspection another's                | 401        404     404   404     404      404
  Query.exchange own                        | 401        yes     yes   yes     yes      yes
  Query.exchange another's                  | 401        404     404   404     404      404
  Mutation.rateRun own                      | 401        yes     yes   yes     yes      yes
  Mutation.rateRun another's                | 401        404     404   404     404      404
  Mutation.sendFeedback own                 | 401        yes     yes   yes     yes      yes
  Mutation.sendFeedback another's           | 401        404     404   404     404      404
  Mutation.withdrawFeedback own             | 401        yes     yes   yes     yes      yes
  Mutation.withdrawFeedback another's       | 401        404     404   404     404      404
  RoundInput.systemPrompt                   | 401        -       -     yes     yes      yes
  Mutation.uploadAttachment                 | 401        yes     yes   yes     yes      yes
  Mutation.discardAttachment another's      | 401        -       -     -       -        -
  FilePart.url another's                    | -          -       -     -       -        -
  FilePart.url sent                         | -          -       -     -       yes      yes
  Query.unknownTools                        | 401        yes     yes   yes     yes      yes
  Query.ratingCounts                        | 401        403     403   403     yes      yes
  Query.agentFeedback                       | 401        403     403   403     yes      yes
  Query.sentFeedback                        | 401        404     404   404     yes      yes
  Query.inspection sent                     | 401        404     404   404     yes      yes
`;

export const open = {
  Conversation: "markdown",
  ConversationMatch: "conversation excerpt runId",
  ConversationMatchConnection: "nodes pageInfo totalCount",
  DoneEvent: "reachedRoundLimit",
  ExcerptPiece: "matches text",
  Exchange: "messages subagents",
  Feedback: "comment id rating runId sentAt",
  FilePart: "hash mediaType name size",
  Inspection: "agent round rounds runId subagents",
  RatingCounts: "down sent up",
  ResultPart: "files",
  Round: "durationMs error finishReason firstTokenMs model number purpose startedAt usage",
  RoundInput: "hiddenMessageCount hiddenToolCount messages promptShown tools",
  RoundTool: "description leftOutBecause name parameters",
  Run: "fallback feedback reachedRoundLimit siblingIds",
  SentFeedback: "agentId comment exchange id question rating runId senderName sentAt",
  SentFeedbackConnection: "nodes pageInfo totalCount",
  ShownMessage: "parts role",
  SubagentExchange: "callId messages runId",
  SubagentRun: "agent callId runId",
  SummaryPart: "text",
  ToolWithRule: "alwaysAsks",
};

export function calls({ cadre, owner, colleague, grantees }: Scene): Calls {
  const agent = once(async () => {
    const context = {
      model: "Rehearsal/rehearsal",
      systemPrompt: "Be brief.",
      skills: { set: [] },
    };
    const made = await owner.createsAgent(context);
    for (const [level, person] of Object.entries(grantees)) await owner.grants(made, person, level);
    await cadre.admin.does("setVisibility", made, "visibility: PUBLIC");
    return made;
  });
  const ratedChat = async (who: Person) => {
    const word = unique("word").replace("-", "");
    const file = await who.uploads("notes.txt", word);
    const run = await who.chats(await agent(), word, attaching(file));
    return { ...run, word, file, feedback: await who.rates(run, "UP") };
  };
  const chats = new Map<string, ReturnType<typeof ratedChat>>();
  const chatOf = (who: Person) => {
    if (!chats.has(who.id)) chats.set(who.id, ratedChat(who));
    return chats.get(who.id)!;
  };
  const sent = once(async () => {
    const run = await ratedChat(colleague);
    await colleague.doesToRun("sendFeedback", run);
    return run;
  });
  const inspects = (who: Person, { id }: { id: string }, more = "") =>
    who.ask(`{ inspection(runId: "${id}" ${more}) { round(number: 1) { systemPrompt } } }`);
  const ofAgent = (field: string, selection: string) => async (who: Person) =>
    who.ask(`{ ${field}(agentId: "${(await agent()).id}") ${selection} }`);

  const onAChat: Record<string, (who: Person, run: any) => Promise<unknown>> = {
    "Mutation.editMessage": async (who, run) => who.waitsFor(await who.rewrites(run, "Hello")),
    "Mutation.retryRun": async (who, run) => who.waitsFor(await who.retries(run)),
    "Mutation.switchBranch": (who, run) => who.doesToRun("switchBranch", run),
    "Query.searchConversations": async (who, { word }) =>
      (await who.ask(`{ searchConversations(search: "${word}") { totalCount } }`)).totalCount,
    "Query.inspection": inspects,
    "Query.exchange": (who, { id }) =>
      who.ask(`{ exchange(runId: "${id}") { messages { role } } }`),
    "Mutation.rateRun": (who, run) => who.rates(run, "DOWN"),
    "Mutation.sendFeedback": (who, run) => who.doesToRun("sendFeedback", run),
    "Mutation.withdrawFeedback": (who, run) => who.doesToRun("withdrawFeedback", run),
  };
  return {
    ...Object.fromEntries(
      Object.entries(onAChat).flatMap(([row, call]) => [
        [`${row} own`, async (who: Person) => call(who, await chatOf(who.id ? who : owner))],
        [`${row} another's`, async (who: Person) => call(who, await chatOf(colleague))],
      ]),
    ),
    "RoundInput.systemPrompt": async (who) =>
      (await inspects(who, await chatOf(who.id ? who : owner))).round.systemPrompt,
    "Mutation.uploadAttachment": (who) => who.uploads("notes.txt", "Notes."),
    async "Mutation.discardAttachment another's"(who) {
      const file = await colleague.uploads("draft.txt", "A draft.");
      await who.ask(`mutation { discardAttachment(hash: "${file.hash}") }`);
      return !(await colleague.loads(file)).ok;
    },
    "FilePart.url another's": async (who) => (await who.loads((await sent()).file)).ok,
    async "FilePart.url sent"(who) {
      const { file, feedback } = await sent();
      return (await who.loads({ url: `${file.url}?feedback=${feedback.id}` })).ok;
    },
    "Query.unknownTools": (who) => who.ask('{ unknownTools(names: ["absent"]) }'),
    "Query.ratingCounts": ofAgent("ratingCounts", "{ up }"),
    "Query.agentFeedback": ofAgent("agentFeedback", "{ totalCount }"),
    "Query.sentFeedback": async (who) =>
      who.ask(`{ sentFeedback(id: "${(await sent()).feedback.id}") { question } }`),
    async "Query.inspection sent"(who) {
      const run = await sent();
      return inspects(who, run, `feedbackId: "${run.feedback.id}"`);
    },
  };
}

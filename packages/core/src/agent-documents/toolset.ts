// Documents that an agent writes, reads and revises, shown beside the chat.
import { Refusal } from "@cadre/rules";
import { OFFSET, pageOf, type Tool, type ToolContext, type Toolset } from "../tools/index.ts";
import { contentOf, headsIn, revise, titled } from "./documents.ts";

const TITLE = { type: "string", pattern: "\\S", maxLength: 200 };

function noSuchDocument(): Refusal {
  return new Refusal(
    "NOT_FOUND",
    "No document has this title. read_document with none lists them.",
  );
}

async function save(
  { platform, conversationId }: ToolContext,
  title: string,
  change: (content: string | undefined) => string,
): Promise<string> {
  const saved = await revise(platform.database.fork(), conversationId, title, change);
  return `Saved "${saved.title}" as revision ${saved.revision}. The person can see it.`;
}

const writeDocument: Tool = {
  name: "write_document",
  description:
    "Writes a Markdown document that is shown beside the chat, or replaces the one of this title. " +
    "For longer work that the person will keep or revise.",
  effect: "write",
  asks: "never",
  parameters: {
    type: "object",
    properties: { title: TITLE, content: { type: "string" } },
    required: ["title", "content"],
    additionalProperties: false,
  },
  run: ({ title, content }, context) => save(context, title as string, () => content as string),
};

const editDocument: Tool = {
  name: "edit_document",
  description: "Replaces the one place in a document where `find` stands.",
  effect: "write",
  asks: "never",
  parameters: {
    type: "object",
    properties: {
      title: TITLE,
      find: { type: "string", minLength: 1 },
      replace: { type: "string" },
    },
    required: ["title", "find", "replace"],
    additionalProperties: false,
  },
  run(input, context) {
    const { title, find, replace } = input as Record<"title" | "find" | "replace", string>;
    return save(context, title, (content) => {
      if (content === undefined) throw noSuchDocument();
      const at = content.indexOf(find);
      if (at < 0)
        throw new Refusal("BAD_INPUT", "The document does not hold this text. Read it again.");
      if (content.includes(find, at + 1)) {
        throw new Refusal("BAD_INPUT", "This text stands in several places. Quote more around it.");
      }
      return content.slice(0, at) + replace + content.slice(at + find.length);
    });
  },
};

const readDocument: Tool = {
  name: "read_document",
  description: "Returns a document of this conversation, or with no title lists them.",
  effect: "read",
  parameters: {
    type: "object",
    properties: { title: { type: "string" }, offset: OFFSET },
    additionalProperties: false,
  },
  async run(input, { platform, conversationId }) {
    const { title, offset } = input as { title?: string; offset?: number };
    const em = platform.database.fork();
    const heads = await headsIn(em, conversationId);
    if (!title) return heads.map((head) => head.title).join("\n") || "There are no documents yet.";
    const head = titled(heads, title);
    if (!head) throw noSuchDocument();
    return pageOf(await contentOf(em, head), offset);
  },
};

export const agentDocumentsToolset: Toolset = {
  name: "agent-documents",
  tier: "default",
  inChatMode: false,
  underManualActivation: true,
  tools: [writeDocument, editDocument, readDocument],
};

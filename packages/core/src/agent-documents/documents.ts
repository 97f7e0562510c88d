// The documents of a conversation, which are for its owner alone.
import { notFound, Refusal } from "@cadre/rules";
import type { EntityManager } from "@mikro-orm/postgresql";
import { Type } from "typebox";
import { Conversation, requireConversation } from "../chat/index.ts";
import { Id, Input, isId, Maybe, newId, operation } from "../platform/index.ts";
import { nameKeyOf } from "../sharing/index.ts";
import { AgentDocument } from "./entities.ts";

const MAX_LENGTH = 200_000;
const MAX_DOCUMENTS = 50;
const MAX_REVISIONS = 200;

export type DocumentHead = Omit<AgentDocument, "content">;

/** The latest revision of each, oldest document first. */
export function headsIn(em: EntityManager, conversationId: string): Promise<DocumentHead[]> {
  return em
    .createQueryBuilder(AgentDocument)
    .select(["id", "revision", "conversationId", "title", "updatedAt"])
    .distinctOn("id")
    .where({ conversationId })
    .orderBy({ id: "asc", revision: "desc" })
    .getResultList();
}

export function titled(heads: readonly DocumentHead[], title: string): DocumentHead | undefined {
  return heads.find((head) => nameKeyOf(head.title) === nameKeyOf(title));
}

export async function contentOf(
  em: EntityManager,
  { id, revision }: DocumentHead,
): Promise<string> {
  return (await em.findOneOrFail(AgentDocument, { id, revision }, { refresh: true })).content;
}

/** `change` gets the present content, if there is any. Calls made at once take turns. */
export function revise(
  outer: EntityManager,
  conversationId: string,
  title: string,
  change: (content: string | undefined) => string,
): Promise<DocumentHead> {
  return outer.transactional(async (em) => {
    await em.execute("select from conversations where id = ? for no key update", [conversationId]);
    const heads = await headsIn(em, conversationId);
    const head = titled(heads, title);
    const content = change(head && (await contentOf(em, head)));

    const revision = (head?.revision ?? 0) + 1;
    refusePast(MAX_LENGTH, content.length, "A document may have at most", "characters");
    refusePast(MAX_REVISIONS, revision, "A document may have at most", "revisions");
    refusePast(MAX_DOCUMENTS, heads.length + Number(!head), "There may be at most", "documents");
    const id = head?.id ?? newId();
    return em.create(AgentDocument, {
      id,
      revision,
      conversationId,
      title: head?.title ?? title.trim(),
      content,
    });
  });
}

function refusePast(limit: number, count: number, rule: string, unit: string): void {
  if (count > limit) {
    throw new Refusal("LIMIT_EXCEEDED", `${rule} ${limit.toLocaleString("en")} ${unit}.`);
  }
}

export const listAgentDocuments = operation({
  name: "agentDocument.list",
  input: Input({ conversationId: Id }),
  permission: "chat:use",
  effect: "read",
  run: async ({ conversationId }, call) =>
    headsIn(call.em, (await requireConversation(call, conversationId)).id),
});

export const getAgentDocument = operation({
  name: "agentDocument.get",
  input: Input({ id: Id, revision: Maybe(Type.Integer({ minimum: 1 })) }),
  permission: "chat:use",
  effect: "read",
  async run({ id, revision }, { em, actor }): Promise<AgentDocument> {
    const where = { id, ...(revision && { revision }) };
    const document =
      isId(id) && (await em.findOne(AgentDocument, where, { orderBy: { revision: "desc" } }));
    const isOwn =
      document &&
      (await em.count(Conversation, { id: document.conversationId, ownerId: actor.id }));
    if (!document || !isOwn) throw notFound("document");
    return document;
  },
});

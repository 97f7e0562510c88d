// A person's answers to the calls that wait for them.
import { notFound, Refusal } from "@cadre/rules";
import { LockMode } from "@mikro-orm/core";
import { Type } from "typebox";
import { type Call, Id, Input, isId, Maybe, OneOf, operation, Text } from "../platform/index.ts";
import { ToolRequest } from "./entities.ts";
import { answersTopic } from "./upkeep.ts";

export const DECISIONS = ["APPROVE", "REFUSE"] as const;

async function requireRequest(
  { em, actor }: Call,
  id: string,
  lockMode?: LockMode.PESSIMISTIC_WRITE,
): Promise<ToolRequest> {
  const request =
    isId(id) && (await em.findOne(ToolRequest, { id, userId: actor.id }, { lockMode }));
  if (!request) throw notFound("request");
  return request;
}

export const getRequest = operation({
  name: "request.get",
  input: Input({ id: Id }),
  permission: "chat:use",
  effect: "read",
  run: ({ id }, call) => requireRequest(call, id),
});

export const getRequests = operation({
  name: "request.getMany",
  input: Input({ ids: Type.Array(Id) }),
  permission: "chat:use",
  effect: "read",
  run: ({ ids }, { em, actor }) => em.find(ToolRequest, { id: ids.filter(isId), userId: actor.id }),
});

export const answerRequest = operation({
  name: "request.answer",
  input: Input({ id: Id, decision: OneOf(DECISIONS), text: Maybe(Text(10_000)) }),
  permission: "chat:use",
  effect: "write",
  async run({ id, decision, text }, call) {
    const { em, platform } = call;
    const request = await requireRequest(call, id, LockMode.PESSIMISTIC_WRITE);

    const status = decision === "REFUSE" ? "REFUSED" : "APPROVED";
    const detail = status.toLowerCase();
    call.subject = { id, name: request.call.toolName, detail, confidential: true };
    // The same answer again, as from a second tab or a retry, changes nothing.
    call.unchanged = request.status === status;
    if (call.unchanged) return request;
    if (request.status !== "PENDING" || request.expiresAt < new Date()) {
      const state = request.status === "PENDING" ? "expired" : request.status.toLowerCase();
      throw new Refusal("CONFLICT", `This request is no longer open: it is ${state}.`);
    }

    Object.assign(request, { status, answer: text?.trim() || null });
    await platform.signals.send(em, answersTopic(platform), request.runId);
    return request;
  },
});

import { notFound, Refusal } from "@cadre/rules";
import { Id, Input, isId, Line, operation } from "../platform/index.ts";
import { issue } from "./credentials.ts";
import { Credential } from "./entities.ts";

const MAX_KEYS = 200;
const HINT_LENGTH = 4;

export interface ApiKeyView {
  id: string;
  name: string;
  hint: string;
  createdAt: Date;
}

function viewOf({ id, name, hint, createdAt }: Credential): ApiKeyView {
  return { id, name: name!, hint: hint!, createdAt };
}

export const listApiKeys = operation({
  name: "key.list",
  input: Input({}),
  permission: "key:manage",
  effect: "read",
  async run(_input, { em, actor }) {
    const own = { kind: "key", userId: actor.id } as const;
    const keys = await em.find(Credential, own, { orderBy: { id: "desc" } });
    return keys.map(viewOf);
  },
});

export const createApiKey = operation({
  name: "key.create",
  input: Input({ name: Line(100) }),
  permission: "key:manage",
  effect: "write",
  async run({ name }, call) {
    const { em, actor } = call;
    if ((await em.count(Credential, { kind: "key", userId: actor.id })) >= MAX_KEYS) {
      throw new Refusal("LIMIT_EXCEEDED", `You have ${MAX_KEYS} API keys. Revoke one first.`);
    }
    const { secret, credential } = await issue(em, "key", actor.id);
    credential.name = name.trim();
    credential.hint = secret.slice(-HINT_LENGTH);
    call.subject = { id: credential.id, name: credential.name };
    return { secret, apiKey: viewOf(credential) };
  },
});

export const revokeApiKey = operation({
  name: "key.revoke",
  input: Input({ id: Id }),
  permission: "key:manage",
  effect: "destructive",
  raises: "access",
  async run({ id }, call) {
    const { em, actor } = call;
    const key = isId(id) && (await em.findOne(Credential, { id, kind: "key", userId: actor.id }));
    if (!key) throw notFound("API key");
    em.remove(key);
    call.subject = { id, name: key.name! };
    return true;
  },
});

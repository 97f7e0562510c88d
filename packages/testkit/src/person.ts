// Someone who is signed in, with the deeds that many tests need.
import { randomUUID } from "node:crypto";
import { Client, GraphQLRefusal } from "./client.ts";

export const PASSWORD = "correct horse battery";

const RUN_EVENTS = `subscription ($runId: ID!, $after: String) {
  runEvents(runId: $runId, after: $after) {
    type: __typename
    cursor
    ... on SessionEvent { conversationId }
    ... on TextEvent { text }
    ... on ReasoningEvent { text }
    ... on ToolStartEvent { callId name arguments }
    ... on ToolResultEvent { callId ok summary }
    ... on RequestEvent { callId request { id kind status toolName summary arguments } }
    ... on ErrorEvent { code message }
  }
}`;

export const SELECTION = "{ all items { id name } except { id name } hiddenCount }";

interface Thing {
  id: string;
}

export function unique(stem: string) {
  return `${stem}-${randomUUID().slice(0, 8)}`;
}

export function idsOf(things: Thing[]) {
  return things.map(({ id }) => id);
}

/** What a message's input takes for these uploads. */
export function attaching(...files: { hash: string; name: string }[]) {
  return { attachments: files.map(({ hash, name }) => ({ hash, name })) };
}

/** The answer as a client would show it, with a retry dropping what came before. */
export function answerIn(events: any[]) {
  const start = events.findLastIndex(({ type }) => /Retry|ToolResult/.test(type)) + 1;
  const texts = events.slice(start).filter(({ type }) => type === "TextEvent");
  return texts.map(({ text }) => text).join("");
}

export class Person extends Client {
  id = "";
  email = "";

  async signsIn(email: string, password = PASSWORD) {
    const signIn = `mutation ($email: String!, $password: String!) {
      signIn(email: $email, password: $password) { id }
    }`;
    this.id = (await this.ask(signIn, { email, password })).id;
    this.email = email;
    return this;
  }

  async addsPerson(stem = "member", roles = ["member"]) {
    const email = `${unique(stem)}@example.com`;
    await this.mutate("createUser", { email, name: stem, password: PASSWORD, roles });
    return new Person(this.url).signsIn(email);
  }

  createsGroup(members: Thing[] = []) {
    const group = { name: unique("group"), memberIds: idsOf(members) };
    return this.mutate("createGroup", group, "{ id name }");
  }

  createsRole(permissions: string[]) {
    return this.mutate("createRole", { name: unique("role"), permissions }, "{ id name }");
  }

  /** A member whose second role, new and theirs alone, has these permissions. */
  async addsMemberWith(...permissions: string[]) {
    const role = await this.createsRole(permissions);
    return Object.assign(await this.addsPerson("member", ["member", role.name]), { role });
  }

  /** The same person, calling with a new API key. */
  async withKey() {
    const key = await this.mutate("createApiKey", { name: "test" }, "{ secret apiKey { id } }");
    const caller = new Person(this.url, { authorization: `Bearer ${key.secret}` });
    return Object.assign(caller, { id: this.id, email: this.email, keyId: key.apiKey.id });
  }

  /** The same person, calling another server on the same database. */
  at(url: string) {
    const caller = new Person(url, { ...this.headers, origin: url });
    return Object.assign(caller, { id: this.id, email: this.email });
  }

  createsSkill(input: object = {}) {
    const skill = { name: unique("skill"), description: "A skill.", promptTemplate: "Do it." };
    return this.mutate("createSkill", { ...skill, ...input }, "{ id name }");
  }

  createsAgent(context: object = {}, input: object = {}) {
    return this.mutate("createAgent", { name: unique("agent"), context, ...input }, "{ id name }");
  }

  async edits(agent: Thing, context: object, input: object = {}) {
    const selection = `{ agent { name revision context { systemPrompt skills ${SELECTION} } } }`;
    const update = await this.mutate("updateAgent", { id: agent.id, context, ...input }, selection);
    return update.agent;
  }

  reads(agent: Thing, selection: string) {
    return this.ask(`query ($id: ID!) { agent(id: $id) ${selection} }`, { id: agent.id });
  }

  grants(thing: Thing, person: Thing, level: string, more: object = {}) {
    const input = { resourceId: thing.id, userId: person.id, level, ...more };
    return this.mutate("grantAccess", input, "");
  }

  revokes(thing: Thing, person: Thing) {
    return this.ask(`mutation { revokeAccess(resourceId: "${thing.id}", userId: "${person.id}") }`);
  }

  grantsToGroup(thing: Thing, group: Thing, level: string, more: object = {}) {
    const input = { resourceId: thing.id, groupId: group.id, level, ...more };
    return this.mutate("grantAccess", input, "");
  }

  fillsGaps(agent: Thing, gaps: Thing[]) {
    const resourceIds = JSON.stringify(idsOf(gaps));
    return this.ask(
      `mutation { fillShareGaps(agentId: "${agent.id}", resourceIds: ${resourceIds}) }`,
    );
  }

  watches(thing: Thing, after: number, selection = "{ revision }") {
    return this.subscribe(
      `subscription { saves(resourceId: "${thing.id}", after: ${after}) ${selection} }`,
    );
  }

  /** For a mutation that takes `resourceId`, with its other arguments written after the name. */
  does(mutation: string, thing: Thing, otherArguments = "") {
    const selection = mutation === "deleteForGood" ? "" : "{ id enabled trashed visibility }";
    return this.ask(
      `mutation { ${mutation}(resourceId: "${thing.id}" ${otherArguments}) ${selection} }`,
    );
  }

  sends(agent: Thing, text: string, input: object = {}) {
    const message = { agentId: agent.id, text, ...input };
    return this.mutate("sendMessage", message, "{ id conversationId status }");
  }

  retries(run: Thing, input: object = {}) {
    return this.mutate("retryRun", { runId: run.id, ...input }, "{ id conversationId }");
  }

  rewrites(run: Thing, text: string, input: object = {}) {
    return this.mutate("editMessage", { runId: run.id, text, ...input }, "{ id conversationId }");
  }

  /** For a mutation that takes only `runId`. */
  doesToRun(mutation: string, run: Thing) {
    return this.ask(`mutation { ${mutation}(runId: "${run.id}") { id } }`);
  }

  rates(run: Thing, rating: string | null, comment?: string) {
    return this.mutate(
      "rateRun",
      { runId: run.id, rating, comment },
      "{ id rating comment sentAt }",
    );
  }

  async uploads(name: string, content: string | Buffer) {
    const query = `mutation ($file: File!) {
      uploadAttachment(file: $file) { hash name mediaType size url }
    }`;
    const body = new FormData();
    body.set("operations", JSON.stringify({ query }));
    body.set("map", JSON.stringify({ 0: ["variables.file"] }));
    body.set("0", new File([Buffer.from(content)], name));
    const response = await fetch(`${this.url}/graphql`, {
      method: "POST",
      headers: this.headers,
      body,
    });
    const { data, errors } = (await response.json()) as any;
    if (errors) throw new GraphQLRefusal(errors[0]);
    return data.uploadAttachment;
  }

  /** As an <img> asks: with the cookie, and no origin. */
  loads({ url }: { url: string }) {
    const { origin: _, ...headers } = this.headers;
    return fetch(this.url + url, { headers });
  }

  async deletesConversation({ conversationId }: { conversationId: string }) {
    await this.ask(`mutation { trashConversation(id: "${conversationId}") { id } }`);
    await this.ask(`mutation { deleteConversation(id: "${conversationId}") }`);
  }

  follows(run: Thing, after?: string) {
    return this.subscribe(RUN_EVENTS, { runId: run.id, after });
  }

  /** Sends a message and waits for the run to end. */
  async chats(agent: Thing, text: string, input: object = {}) {
    return this.waitsFor(await this.sends(agent, text, input));
  }

  async waitsFor(run: any) {
    const events = await Array.fromAsync(this.follows(run));
    return { ...run, events, answer: answerIn(events), end: events.at(-1) };
  }

  /** Sends a message, and reads on until a call waits for the person. */
  async isAsked(agent: Thing, text: string, input: object = {}) {
    const run = await this.sends(agent, text, input);
    const stream = this.follows(run);
    const { request, cursor } = (await readUntil(stream, "RequestEvent")).at(-1);
    return { ...run, stream, request, cursor };
  }

  answers({ id }: Thing, decision: string, text?: string) {
    return this.mutate("answerRequest", { id, decision, text }, "{ status }");
  }

  async readsMessages({ conversationId }: { conversationId: string }) {
    const { messages } = await this.ask(
      `{ conversation(id: "${conversationId}") { messages { nodes { role text } } } }`,
    );
    return messages.nodes.map(({ role, text }: any) => `${role}: ${text}`);
  }

  readsRun(run: Thing, selection = "{ status error { code } }") {
    return this.ask(`{ run(id: "${run.id}") ${selection} }`);
  }
}

/** Reads events up to and including the first of this type, and leaves the stream open. */
export async function readUntil(events: AsyncIterator<any>, type: string) {
  const read = [];
  while (read.at(-1)?.type !== type) {
    const { value, done } = await events.next();
    if (done) throw new Error(`The stream ended with no ${type}: ${JSON.stringify(read)}`);
    read.push(value);
  }
  return read;
}

// One real call for each row of the access table, with valid input and on things that it may use up.
import { createSetupLink, operator } from "@cadre/core/access";
import { invoke } from "@cadre/core/platform";
import { calls as callsTool, type ModelServer, says } from "@cadre/testkit/model-server";
import { idsOf, PASSWORD, Person, unique } from "@cadre/testkit/person";
import { ADMIN_EMAIL, type Cadre } from "./fixtures.ts";
import { imports, skillFile } from "./skill-files.ts";

export interface Scene {
  cadre: Cadre;
  owner: Person;
  /** Each holds a grant of this level on whatever `shared` makes. */
  grantees: Record<"USE" | "EDIT" | "MANAGE", Person>;
  /** Holds nothing, and is what the calls are about. */
  colleague: Person;
  model: ModelServer;
}

/** Resolves with the field's value. */
export type AccessCall = (who: Person) => Promise<unknown>;
export type Calls = Record<string, AccessCall>;

const KINDS = ["skill", "agent"] as const;
const REHEARSAL = "Rehearsal/rehearsal";

const tokenOf = (link: string) => link.split("#")[1];
const newcomer = () => ({ email: `${unique("new")}@example.com`, name: "New", password: PASSWORD });

async function shared({ owner, grantees }: Scene, kind: (typeof KINDS)[number], context = {}) {
  const thing = await (kind === "skill"
    ? owner.createsSkill()
    : owner.createsAgent({ model: REHEARSAL, systemPrompt: "Be brief.", ...context }));
  for (const [level, person] of Object.entries(grantees)) await owner.grants(thing, person, level);
  return thing;
}

/** For calls that change nothing, and so can all have the same thing. */
export function once<Made>(make: () => Promise<Made>): () => Promise<Made> {
  let made: Promise<Made> | undefined;
  return () => (made ??= make());
}

/** Public, and answered by the scene's model. */
export async function scriptedAgent({ cadre: { admin }, model: { baseUrl, models } }: Scene) {
  const name = unique("provider");
  await admin.mutate("createProvider", { name, baseUrl, models });
  return admin.createsAgent({ model: `${name}/${models[0]}` }, { visibility: "PUBLIC" });
}

async function firstOf(events: AsyncGenerator) {
  const { value } = await events.next();
  await events.return(undefined);
  return value;
}

function accessCalls({ cadre, colleague }: Scene): Calls {
  const { admin } = cadre;
  const invitation = () => admin.mutate("createInvitation", {}, "{ link invitation { id } }");
  const role = (who = admin) => who.mutate("createRole", { name: unique("role"), permissions: [] });
  const group = (who = admin) => who.mutate("createGroup", { name: unique("group") });
  const resetLink = (who: Person, { id }: Person) =>
    who.ask(`mutation { createPasswordResetLink(userId: "${id}") }`);
  const forgetful = once(() => admin.addsPerson());
  const ofColleague = (field: string) => async (who: Person) => {
    const { nodes } = await who.ask(`{ users(search: "colleague") { nodes { value: ${field} } } }`);
    return nodes[0].value;
  };

  return {
    "Query.needsSetup": async (who) => (await who.ask("{ needsSetup }")) === false,
    async "Mutation.setUp"(who) {
      const link = await invoke(createSetupLink, {}, operator(cadre.platform));
      return who.mutate("setUp", { token: tokenOf(link), ...newcomer() });
    },
    "Query.viewer": (who) => who.ask("{ viewer { id } }"),
    "Mutation.signIn": (who) => who.signsIn(colleague.email),
    async "Mutation.signOut"(who) {
      if (who.email) await who.signsIn(who.email);
      return who.ask("mutation { signOut }");
    },
    "Mutation.changePassword": (who) =>
      who.ask(
        `mutation { changePassword(currentPassword: "${PASSWORD}", newPassword: "${PASSWORD}") }`,
      ),
    "Mutation.createPasswordResetLink": (who) => resetLink(who, colleague),
    async "Mutation.resetPassword"(who) {
      const token = tokenOf(await resetLink(admin, await forgetful()));
      return who.ask(
        `mutation { resetPassword(token: "${token}", password: "${PASSWORD}") { id } }`,
      );
    },

    async "Query.apiKeys"(who) {
      if (who.id) await who.withKey();
      return who.ask("{ apiKeys { id } }");
    },
    "Mutation.createApiKey": (who) => who.withKey(),
    async "Mutation.revokeApiKey own"(who) {
      const { keyId } = await (who.id ? who : colleague).withKey();
      return who.ask(`mutation { revokeApiKey(id: "${keyId}") }`);
    },
    "Mutation.revokeApiKey another's": async (who) =>
      who.ask(`mutation { revokeApiKey(id: "${(await colleague.withKey()).keyId}") }`),

    "Query.users": (who) => who.ask("{ users { nodes { id } } }"),
    "User.email": ofColleague("email"),
    "User.roles": ofColleague("roles { name }"),
    "User.permissions": ofColleague("permissions"),
    "Mutation.createUser": (who) => who.mutate("createUser", newcomer()),
    "Mutation.updateUser": (who) => who.mutate("updateUser", { id: colleague.id, active: true }),

    async "Query.invitations"(who) {
      await invitation();
      return who.ask("{ invitations { id } }");
    },
    "Query.invitation": async (who) =>
      who.ask(`{ invitation(token: "${tokenOf((await invitation()).link)}") { inviterName } }`),
    "Mutation.createInvitation": (who) => who.mutate("createInvitation", {}, "{ link }"),
    "Mutation.revokeInvitation": async (who) =>
      who.ask(`mutation { revokeInvitation(id: "${(await invitation()).invitation.id}") }`),
    "Mutation.acceptInvitation": async (who) =>
      who.mutate("acceptInvitation", { token: tokenOf((await invitation()).link), ...newcomer() }),

    "Query.permissions": (who) => who.ask("{ permissions { name } }"),
    "Query.roles": (who) => who.ask("{ roles { name } }"),
    "Mutation.createRole": role,
    "Mutation.updateRole": async (who) =>
      who.mutate("updateRole", { ...(await role()), permissions: ["chat:use"] }),
    "Mutation.deleteRole": async (who) =>
      who.ask(`mutation { deleteRole(id: "${(await role()).id}") }`),

    "Query.groups": (who) => who.ask("{ groups { totalCount } }"),
    "Query.group": async (who) => who.ask(`{ group(id: "${(await group()).id}") { name } }`),
    "Group.grantCount": async (who) =>
      who.ask(`{ group(id: "${(await group()).id}") { grantCount } }`),
    "Mutation.createGroup": group,
    "Mutation.updateGroup": async (who) =>
      who.mutate("updateGroup", { ...(await group()), add: [colleague.id] }),
    "Mutation.deleteGroup": async (who) =>
      who.ask(`mutation { deleteGroup(id: "${(await group()).id}") }`),
  };
}

function auditCalls(): Calls {
  const ofAGrant = (field: string) => async (who: Person) => {
    const filter = `{ operation: "shareable.grant", refused: false }`;
    const { nodes } = await who.ask(`{ auditEntries(filter: ${filter}) { nodes { ${field} } } }`);
    return nodes[0][field];
  };
  return {
    "Query.auditEntries": (who) => who.ask("{ auditEntries { nodes { id } } }"),
    "Query.exportAuditLog": (who) => who.ask("{ exportAuditLog { csv } }"),
    "AuditEntry.subjectId": ofAGrant("subjectId"),
    "AuditEntry.subjectName": ofAGrant("subjectName"),
    "AuditEntry.detail": ofAGrant("detail"),
  };
}

function modelCalls({ cadre, model }: Scene): Calls {
  const { baseUrl, models } = model;
  const endpoint = `{ baseUrl: "${baseUrl}" }`;
  const provider = (who = cadre.admin, offered: string[] = []) =>
    who.mutate("createProvider", { name: unique("provider"), baseUrl, models: offered });
  return {
    "Query.models": (who) => who.ask("{ models { name } }"),
    "Query.aiSettings": (who) => who.ask("{ aiSettings { enabled } }"),
    "Query.providers": (who) => who.ask("{ providers { id } }"),
    "Query.providerPresets": (who) => who.ask("{ providerPresets { name } }"),
    "Mutation.updateAiSettings": (who) =>
      who.mutate("updateAiSettings", { enabled: true }, "{ enabled }"),
    "Mutation.createProvider": (who) => provider(who, models),
    "Mutation.updateProvider": async (who) =>
      who.mutate("updateProvider", { ...(await provider()), name: unique("renamed") }),
    "Mutation.deleteProvider": async (who) =>
      who.ask(`mutation { deleteProvider(id: "${(await provider()).id}") }`),
    "Mutation.listProviderModels": (who) =>
      who.ask(`mutation { listProviderModels(endpoint: ${endpoint}) }`),
    async "Mutation.testProvider"(who) {
      if (who.email === ADMIN_EMAIL) model.script(says("Hello."));
      const test = `testProvider(endpoint: ${endpoint}, model: "${models[0]}") { answered }`;
      return (await who.ask(`mutation { ${test} }`)).answered;
    },
  };
}

function shareableCalls(scene: Scene, kind: (typeof KINDS)[number]): Calls {
  const { owner, colleague } = scene;
  const fresh = () => shared(scene, kind);
  const same = once(fresh);
  const asks = (field: string, argument: string, selection: string) => async (who: Person) =>
    who.ask(`{ ${field}(${argument}: "${(await same()).id}") ${selection} }`);
  const does =
    (mutation: string, otherArguments = "") =>
    async (who: Person) =>
      who.does(mutation, await fresh(), otherArguments);
  const doesInTrash = (mutation: string) => async (who: Person) => {
    const thing = await fresh();
    await owner.does("moveToTrash", thing);
    return who.does(mutation, thing);
  };
  const Kind = kind === "skill" ? "Skill" : "Agent";
  const updates = (who: Person, { id }: { id: string }) =>
    who.mutate(`update${Kind}`, { id, description: "Changed." }, "{ __typename }");

  const forEveryKind: Calls = {
    "Query.shareable": asks("shareable", "id", "{ name }"),
    "Query.sharing": asks("sharing", "resourceId", "{ grants { level } }"),
    "Query.revisions": asks("revisions", "resourceId", "{ nodes { number } }"),
    "Query.impact": asks("impact", "resourceId", "{ hiddenCount }"),
    "Subscription.saves": async (who) => firstOf(who.watches(await same(), 0)),
    "Mutation.duplicate": async (who) => who.does("duplicate", await same()),
    async "Mutation.restoreRevision"(who) {
      const thing = await fresh();
      await updates(owner, thing);
      return who.does("restoreRevision", thing, "revision: 1");
    },
    "Mutation.grantAccess": async (who) => who.grants(await fresh(), colleague, "MANAGE"),
    "Mutation.revokeAccess": async (who) => who.revokes(await fresh(), scene.grantees.USE),
    "Mutation.setVisibility private": does("setVisibility", "visibility: PRIVATE"),
    "Mutation.setVisibility public": does("setVisibility", "visibility: PUBLIC"),
    "Mutation.setEnabled": does("setEnabled", "enabled: false"),
    "Mutation.moveToTrash": does("moveToTrash"),
    "Mutation.restoreFromTrash": doesInTrash("restoreFromTrash"),
    "Mutation.deleteForGood": doesInTrash("deleteForGood"),
  };
  return {
    ...Object.fromEntries(
      Object.entries(forEveryKind).map(([row, call]) => [`${row} ${kind}`, call]),
    ),
    [`Query.${kind}`]: asks(kind, "id", "{ name }"),
    async [`Query.${kind}s`](who) {
      const { name } = await fresh();
      return (await who.ask(`{ ${kind}s(search: "${name}") { nodes { id } } }`)).nodes;
    },
    [`Mutation.create${Kind}`]: (who) => who[`creates${Kind}`](),
    [`Mutation.update${Kind}`]: async (who) => updates(who, await fresh()),
  };
}

function skillCalls(scene: Scene): Calls {
  const skill = once(() => shared(scene, "skill"));
  const bundling = once(async () => {
    const { id, name } = await shared(scene, "skill");
    const save = async (text: string) => {
      const input = { id, category: name, files: [{ path: "a.md", text }] };
      return (await scene.owner.mutate("updateSkill", input, "{ files { hash } }")).files[0].hash;
    };
    return { id, name, removed: await save("Old."), present: await save("New.") };
  });
  const readsFile = (which: "present" | "removed") => async (who: Person) => {
    const { id, [which]: hash } = await bundling();
    return who.ask(`{ skillFile(id: "${id}", hash: "${hash}") { text } }`);
  };
  const changes = (mutation: string) => async (who: Person) =>
    who.ask(`mutation { ${mutation}(id: "${(await skill()).id}") { id } }`);
  return {
    "Query.previewSkill saved files": async (who) =>
      who.ask(
        `{ previewSkill(input: { id: "${(await skill()).id}", promptTemplate: "A" }) { text } }`,
      ),
    "Mutation.importSkills": (who) => imports(who, skillFile(unique("skill"))),
    "Query.skillFile present": readsFile("present"),
    "Query.skillFile removed": readsFile("removed"),
    async "Query.skillCategories"(who) {
      const { name } = await bundling();
      return (await who.ask("{ skillCategories }")).includes(name);
    },
    "Query.skillStore": async (who) =>
      (await who.ask(`{ skillStore(search: "${(await bundling()).name}") { nodes { id } } }`))
        .nodes,
    "Mutation.installSkill": changes("installSkill"),
    "Mutation.uninstallSkill": changes("uninstallSkill"),
    "Query.optionalTools": (who) => who.ask("{ optionalTools { id } }"),
    "Query.tools": (who) => who.ask("{ tools { id } }"),
    async "Query.pinnable"(who) {
      const agent = await shared(scene, "agent", { skills: { set: [(await skill()).id] } });
      return who.ask(`{ pinnable(agentId: "${agent.id}", kind: SKILL) { id } }`);
    },
    "Query.renderSkill": async (who) => who.ask(`{ renderSkill(id: "${(await skill()).id}") }`),
    "Query.skillTemplates": (who) => who.ask("{ skillTemplates { key } }"),
    "Mutation.createSkillFromTemplate": (who) =>
      who.ask(`mutation { createSkillFromTemplate(key: "code_review") { id } }`),
    async "Subscription.triggerTest"(who) {
      const cases = `[{ request: "Hello", shouldPick: true }]`;
      const input = `{ skillId: "${(await skill()).id}", model: "${REHEARSAL}", cases: ${cases} }`;
      return firstOf(who.subscribe(`subscription { triggerTest(input: ${input}) { total } }`));
    },
    "Query.previewSkill": (who) =>
      who.ask(`{ previewSkill(input: { promptTemplate: "Do it." }) { text } }`),
  };
}

function agentCalls(scene: Scene): Calls {
  const { owner, colleague, grantees } = scene;
  const hidden = once(() => owner.createsSkill());
  const withContext = (context: () => Promise<object>) =>
    once(async () => shared(scene, "agent", await context()));
  const listing = withContext(async () => ({ skills: { set: [(await hidden()).id] } }));
  const excepting = withContext(async () => ({ skills: { remove: [(await hidden()).id] } }));
  const omitting = withContext(async () => {
    const [seen, unseen] = [await shared(scene, "skill"), await hidden()];
    await owner.does("setEnabled", seen, "enabled: false");
    return { skills: { set: [seen.id, unseen.id] } };
  });
  const reads = (agent: typeof listing, path: string, selection = "") => {
    const steps = path.split(".");
    const query = `{ ${steps.join(" { ")} ${selection} ${"} ".repeat(steps.length)}`;
    return async (who: Person) =>
      steps.reduce((value, step) => value?.[step], await who.reads(await agent(), query));
  };

  const subagent = once(async () => {
    const agent = await shared(scene, "agent");
    await owner.createsAgent({ subagents: { set: [agent.id] } });
    return agent;
  });
  const asSubagent = async (who: Person) => {
    const selection = "{ nodes { callers { id } hiddenCallerCount } }";
    return (await who.ask(`{ subagents(search: "${(await subagent()).name}") ${selection} }`))
      .nodes[0];
  };
  const chooses = (who: Person, { id }: { id: string }) =>
    who.ask(
      `mutation { setToolChoice(agentId: "${id}", toolId: "ask_person", rule: DENY) { id } }`,
    );
  const ownersChoice = once(async () => {
    const agent = await shared(scene, "agent");
    return { agent, choice: await chooses(owner, agent) };
  });

  return {
    "Mutation.setToolChoice": async (who) => chooses(who, await shared(scene, "agent")),
    "Query.toolChoices another's": async (who) =>
      who.ask(`{ toolChoices(agentId: "${(await ownersChoice()).agent.id}") { id } }`),
    "Mutation.removeToolChoice another's": async (who) =>
      who.ask(`mutation { removeToolChoice(id: "${(await ownersChoice()).choice.id}") }`),
    "Mutation.updateAgent approval rules": async (who) =>
      who.edits(await shared(scene, "agent"), { askTools: { add: ["ask_person"] } }),
    "Query.subagents": (who) => asSubagent(who),
    "Subagent.callers private": async (who) => (await asSubagent(who))?.callers,
    "Subagent.hiddenCallerCount": async (who) => (await asSubagent(who))?.hiddenCallerCount,
    "Agent.context": reads(listing, "context", "{ systemPrompt }"),
    "Selection.items private": reads(listing, "context.skills.items", "{ id }"),
    "Selection.except private": reads(excepting, "context.skills.except", "{ id }"),
    "Agent.allRefusedFor": reads(listing, "allRefusedFor"),
    "Agent.effective own": reads(listing, "effective", "{ problem }"),
    "Agent.effective another's": async (who) =>
      who.reads(await listing(), `{ effective(userId: "${colleague.id}") { problem } }`),
    "EffectiveAgent.systemPrompt": reads(listing, "effective.systemPrompt"),
    "EffectiveAgent.skills private": reads(listing, "effective.skills", "{ id }"),
    "EffectiveAgent.omissions": reads(omitting, "effective.omissions", "{ reason }"),
    "EffectiveAgent.hiddenOmissionCount": reads(omitting, "effective.hiddenOmissionCount"),
    "Query.shareGaps": async (who) =>
      who.ask(`{ shareGaps(agentId: "${(await listing()).id}") { hiddenCount } }`),
    "ShareGaps.gaps private": async (who) =>
      (await who.ask(`{ shareGaps(agentId: "${(await listing()).id}") { gaps { kind } } }`)).gaps,
    async "Mutation.fillShareGaps"(who) {
      const skill = await owner.createsSkill();
      await owner.grants(skill, grantees.MANAGE, "MANAGE");
      const agent = await shared(scene, "agent", { skills: { set: [skill.id] } });
      return who.fillsGaps(agent, [skill]);
    },
    async "Impact.agents private"(who) {
      const skill = await shared(scene, "skill");
      await owner.createsAgent({ skills: { set: [skill.id] } });
      const { agents } = await who.ask(
        `{ impact(resourceId: "${skill.id}") { agents { listed } } }`,
      );
      return agents.filter(({ listed }: { listed: boolean }) => listed);
    },
  };
}

function chatCalls(scene: Scene): Calls {
  const { owner, cadre } = scene;
  const agent = once(() => shared(scene, "agent"));
  const publicAgent = once(() =>
    cadre.admin.createsAgent({ model: REHEARSAL }, { visibility: "PUBLIC" }),
  );
  const chat = async (who: Person) => {
    const run = await who.sends(await publicAgent(), "Hello");
    await who.ask(`mutation { stopRun(id: "${run.id}") { id } }`);
    return run;
  };
  type Run = { id: string; conversationId: string };
  const changes = (who: Person, mutation: string, { conversationId }: Run, rest = ") { id }") =>
    who.ask(`mutation { ${mutation}(id: "${conversationId}" ${rest} }`);
  const inTrash =
    (mutation: string, rest?: string) => async (who: Person, run: Run, of: Person) => {
      await changes(of, "trashConversation", run);
      return changes(who, mutation, run, rest);
    };

  const onAChat: Record<string, (who: Person, run: Run, of: Person) => Promise<unknown>> = {
    "Query.conversation": (who, run) => who.readsMessages(run),
    async "Query.conversations"(who, { conversationId }) {
      const { nodes } = await who.ask("{ conversations { nodes { id } } }");
      return nodes.some(({ id }: { id: string }) => id === conversationId);
    },
    "Query.run": (who, run) => who.readsRun(run),
    "Subscription.runEvents": (who, run) => firstOf(who.follows(run)),
    "Subscription.subagentEvents": async (who, { id }) =>
      (await firstOf(who.subscribe(`subscription { subagentEvents(runId: "${id}") { runId } }`))) ??
      true,
    "Mutation.stopRun": (who, { id }) => who.ask(`mutation { stopRun(id: "${id}") { id } }`),
    "Mutation.renameConversation": (who, run) =>
      changes(who, "renameConversation", run, `title: "Renamed") { id }`),
    "Mutation.trashConversation": (who, run) => changes(who, "trashConversation", run),
    "Mutation.restoreConversation": inTrash("restoreConversation"),
    "Mutation.deleteConversation": inTrash("deleteConversation", ")"),
  };
  const installer = once(async () => ({
    skill: await cadre.admin.createsSkill({ visibility: "PUBLIC" }),
    agent: await scriptedAgent(scene),
  }));
  // The second call keeps the run waiting, so that the model is not asked again.
  const requestOf = async (of: Person) => {
    const install = { name: "install_skill", arguments: { name: (await installer()).skill.name } };
    scene.model.script(callsTool(install, install));
    const { request, stream } = await of.isAsked((await installer()).agent, "Install it");
    await stream.return(undefined);
    return request;
  };
  const answers = async (who: Person, of: Person) => who.answers(await requestOf(of), "REFUSE");
  const listsRequest = async (who: Person, of: Person) => {
    const { id } = await requestOf(of);
    return idsOf((await who.ask("{ requests { nodes { id } } }")).nodes).includes(id);
  };
  const readsRequest = async (who: Person, of: Person) =>
    who.ask(`{ request(id: "${(await requestOf(of)).id}") { status } }`);
  const calls: Calls = {
    "Query.requests own": (who) => listsRequest(who, who.id ? who : owner),
    "Query.requests another's": (who) => listsRequest(who, owner),
    "Query.request own": (who) => readsRequest(who, who.id ? who : owner),
    "Query.request another's": (who) => readsRequest(who, owner),
    "Mutation.answerRequest own": (who) => answers(who, who.id ? who : owner),
    "Mutation.answerRequest another's": (who) => answers(who, owner),
    "Mutation.sendMessage": async (who) => who.sends(await agent(), "Hello"),
    "Mutation.sendMessage draft": async (who) =>
      who.sends(await agent(), "Hello", { draft: { systemPrompt: "Unsaved." } }),
    async "Conversation.agent revoked"(who) {
      const [lent, of] = [await owner.createsAgent({ model: REHEARSAL }), who.id ? who : owner];
      if (who.id) await owner.grants(lent, who, "USE");
      const { conversationId } = await of.sends(lent, "Hello");
      await owner.does("setVisibility", lent, "visibility: PRIVATE");
      return (await who.ask(`{ conversation(id: "${conversationId}") { agent { name } } }`)).agent;
    },
  };
  for (const [row, call] of Object.entries(onAChat)) {
    const on = async (who: Person, of: Person) => call(who, await chat(of), of);
    calls[`${row} own`] = (who) => on(who, who.id ? who : owner);
    calls[`${row} another's`] = (who) => on(who, owner);
  }
  return calls;
}

export function callsIn(scene: Scene): Calls {
  return Object.assign(
    { ...accessCalls(scene), ...auditCalls(), ...modelCalls(scene) },
    ...KINDS.map((kind) => shareableCalls(scene, kind)),
    { ...skillCalls(scene), ...agentCalls(scene), ...chatCalls(scene) },
  );
}

import { calls as callsTool, says } from "@cadre/testkit/model-server";
import type { Person } from "@cadre/testkit/person";
import { type Calls, once, type Scene, scriptedAgent } from "../access-calls.ts";

export const table = `
  Query.agentDocument own                   | 401        yes     yes   yes     yes      yes
  Query.agentDocument another's             | 401        404     404   404     404      404
`;

export const open = {
  AgentDocument: "content id revision title updatedAt",
  Conversation: "documents",
};

export function calls(scene: Scene): Calls {
  const agent = once(() => scriptedAgent(scene));
  const reads = async (who: Person, of: Person) => {
    const write = { name: "write_document", arguments: { title: "Notes", content: "Mine." } };
    scene.model.script(callsTool(write), says("Written."));
    const { conversationId } = await of.chats(await agent(), "Write");
    const { documents } = await of.ask(
      `{ conversation(id: "${conversationId}") { documents { id } } }`,
    );
    return who.ask(`{ agentDocument(id: "${documents[0].id}") { content } }`);
  };
  return {
    "Query.agentDocument own": (who) => reads(who, who.id ? who : scene.owner),
    "Query.agentDocument another's": (who) => reads(who, scene.owner),
  };
}

import { useParams, useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { LoadedThing, MissingThing } from "../../ui/editor/LoadedThing.tsx";
import { AgentEditor } from "./AgentEditor.tsx";
import { AgentDocument, FirstSkillDocument } from "./generated/graphql.ts";

export function AgentView(): ReactNode {
  const { id } = useParams({ strict: false });
  const { skill } = useSearch({ strict: false });
  if (id) return <SavedAgent key={id} id={id} />;
  return skill ? <NewAgentWithSkill key={skill} id={skill} /> : <AgentEditor />;
}

function SavedAgent({ id }: { id: string }): ReactNode {
  const query = useQuery({ query: AgentDocument, variables: { id } });
  const [, refetch] = query;
  return (
    <LoadedThing query={query} list="/agents">
      {(agent) => <AgentEditor agent={agent} refetch={refetch} />}
    </LoadedThing>
  );
}

function NewAgentWithSkill({ id }: { id: string }): ReactNode {
  const query = useQuery({ query: FirstSkillDocument, variables: { id } });
  const skill = query[0].data?.thing;
  return skill ? <AgentEditor firstSkill={skill} /> : <MissingThing query={query} list="/skills" />;
}

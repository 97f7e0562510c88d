import { useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { LoadedThing } from "../../ui/editor/LoadedThing.tsx";
import { SkillDocument } from "./generated/graphql.ts";
import { SkillEditor } from "./SkillEditor.tsx";

export function SkillView(): ReactNode {
  const { id } = useParams({ strict: false });
  return id ? <SavedSkill key={id} id={id} /> : <SkillEditor />;
}

function SavedSkill({ id }: { id: string }): ReactNode {
  const query = useQuery({ query: SkillDocument, variables: { id } });
  const [, refetch] = query;
  return (
    <LoadedThing query={query} list="/skills">
      {(skill) => <SkillEditor skill={skill} refetch={refetch} />}
    </LoadedThing>
  );
}

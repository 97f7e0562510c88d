import { Text } from "@mantine/core";
import { useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useMutation, useQuery } from "urql";
import { useDraft } from "../../lib/drafts.ts";
import { useTexts } from "../../lib/texts.ts";
import { EditorPage } from "../../ui/editor/EditorPage.tsx";
import { LoadedThing } from "../../ui/editor/LoadedThing.tsx";
import { useEditor, type Version } from "../../ui/editor/use-editor.tsx";
import { TextLink } from "../../ui/links.tsx";
import { casesOf, listsOf, SIDES } from "./cases.ts";
import { Descriptions } from "./Descriptions.tsx";
import {
  SaveTestedSkillDocument,
  type TestedSkillFragment,
  TriggerSkillDocument,
} from "./generated/graphql.ts";
import { RequestLists, type Values } from "./RequestLists.tsx";
import { TestPanel } from "./TestPanel.tsx";
import { texts } from "./texts.ts";
import classes from "./triggers.module.css";

export function TriggersView(): ReactNode {
  const { id } = useParams({ strict: false });
  return <SkillTriggers key={id} id={id!} />;
}

function SkillTriggers({ id }: { id: string }): ReactNode {
  const query = useQuery({ query: TriggerSkillDocument, variables: { id } });
  const [, refetch] = query;
  return (
    <LoadedThing query={query} list="/skills">
      {(skill) => <Workbench skill={skill} refetch={refetch} />}
    </LoadedThing>
  );
}

function versionOf({ revision, triggerCases }: TestedSkillFragment): Version<Values> {
  return { revision, values: { triggerCases: listsOf(triggerCases) } };
}

interface WorkbenchProps {
  skill: TestedSkillFragment;
  refetch: () => void;
}

function Workbench({ skill, refetch }: WorkbenchProps): ReactNode {
  const { id } = skill;
  const t = useTexts(texts);
  const [, update] = useMutation(SaveTestedSkillDocument);
  const [alternative, setAlternative] = useDraft(`triggers:${id}:description`, "");
  const editor = useEditor<Values>({
    draftName: `triggers:${id}`,
    saved: versionOf(skill),
    readOnly: !skill.can.edit || skill.trashed,
    refetch,
    async send({ base, values }) {
      const triggerCases = casesOf(values.triggerCases);
      const input = { id, baseRevision: base.revision, triggerCases };
      const { data, error } = await update({ input });
      return { saved: data ? versionOf(data.updateSkill) : undefined, error };
    },
  });

  const bar = (
    <Text size="sm" c="dimmed">
      {t.intro}{" "}
      <TextLink to="/skills/$id" params={{ id }} activeOptions={{ exact: true }} underline="always">
        {t.backToSkill}
      </TextLink>
    </Text>
  );
  const panel = (
    <div className={classes.panel}>
      <TestPanel
        skill={skill}
        cases={casesOf(editor.values.triggerCases)}
        descriptions={[skill.description, alternative].filter((text) => text.trim())}
      />
    </div>
  );
  return (
    <EditorPage
      editor={editor}
      list={{ to: "/skills", label: t.skills }}
      title={t.title(skill.name)}
      createLabel={undefined}
      labels={{ triggerCases: t.requests }}
      describe={({ triggerCases }) =>
        SIDES.map((side) => `${t[side]}\n${triggerCases[side]}`).join("\n\n")
      }
      bar={bar}
      panel={panel}
    >
      <RequestLists editor={editor} />
      <Descriptions
        skill={skill}
        readOnly={editor.readOnly}
        alternative={alternative}
        onChange={setAlternative}
      />
    </EditorPage>
  );
}

import { Textarea, TextInput } from "@mantine/core";
import { useNavigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useClient } from "urql";
import { badInput } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { EditorPage } from "../../ui/editor/EditorPage.tsx";
import { changes } from "../../ui/editor/rebase.ts";
import { type Send, textProps, useEditor } from "../../ui/editor/use-editor.tsx";
import { notify } from "../../ui/notify.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import { ThingBar } from "../../ui/shareable/ThingBar.tsx";
import { AdvancedSettings } from "./AdvancedSettings.tsx";
import { CodeInput } from "./CodeInput.tsx";
import {
  CreateSkillDocument,
  type SkillFragment,
  UpdateSkillDocument,
} from "./generated/graphql.ts";
import { GiveToAgent } from "./GiveToAgent.tsx";
import { SkillPreview } from "./SkillPreview.tsx";
import { texts } from "./texts.ts";
import {
  blankSkill,
  jsonFields,
  parseJson,
  type SkillValues,
  versionOf,
  withParsedJson,
} from "./values.ts";

interface SkillEditorProps {
  skill?: SkillFragment;
  refetch?: () => void;
}

export function SkillEditor({ skill, refetch }: SkillEditorProps): ReactNode {
  const t = useTexts(texts);
  const labels = useTexts(fieldNames);
  const client = useClient();
  const navigate = useNavigate();

  const send: Send<SkillValues> = async ({ base, values }) => {
    const broken = jsonFields.find((field) => parseJson(values[field]) === undefined);
    if (broken) return { error: badInput(broken, t.notJson) };
    if (skill) {
      const input = {
        id: skill.id,
        baseRevision: base.revision,
        ...withParsedJson(changes(base.values, values)),
      };
      const { data, error } = await client.mutation(UpdateSkillDocument, { input });
      return { error, saved: data?.updateSkill && versionOf(data.updateSkill) };
    }
    const { data, error } = await client.mutation(CreateSkillDocument, {
      input: withParsedJson(values),
    });
    if (!data) return { error };
    notify(t.created);
    await navigate({ to: "/skills/$id", params: { id: data.createSkill.id }, replace: true });
    return { saved: blankSkill };
  };

  const editor = useEditor({
    draftName: `skill:${skill?.id ?? "new"}`,
    saved: skill ? versionOf(skill) : blankSkill,
    readOnly: skill ? skill.trashed || !skill.can.edit : false,
    send,
    refetch,
  });

  const bar = skill && (
    <ThingBar thing={skill} onGone={() => navigate({ to: "/skills" })}>
      <GiveToAgent skill={skill} prominent={!editor.dirty} />
    </ThingBar>
  );

  return (
    <EditorPage
      editor={editor}
      list={{ to: "/skills", label: t.skills }}
      title={skill?.name ?? t.newSkill}
      createLabel={skill ? undefined : t.createSkill}
      labels={labels}
      describe={(values, field) =>
        field === "enforcement" ? t.enforcements[values[field]] : [values[field]].flat().join(", ")
      }
      bar={bar}
      panel={<SkillPreview values={editor.values} />}
    >
      <TextInput
        label={labels.name}
        placeholder={t.nameExample}
        required
        autoFocus={!skill}
        autoComplete="off"
        {...textProps(editor, "name")}
      />
      <Textarea
        label={labels.description}
        description={t.descriptionHint}
        placeholder={t.descriptionExample}
        required
        autosize
        minRows={2}
        {...textProps(editor, "description")}
      />
      <CodeInput
        label={labels.promptTemplate}
        description={t.templateHint}
        placeholder={t.templateExample}
        required
        minRows={editor.readOnly ? 2 : 12}
        {...textProps(editor, "promptTemplate")}
      />
      <AdvancedSettings editor={editor} />
    </EditorPage>
  );
}

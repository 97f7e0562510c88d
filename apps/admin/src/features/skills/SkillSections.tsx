import { Loader } from "@mantine/core";
import { lazy, type ReactNode, Suspense, useEffect, useRef } from "react";
import { useTexts } from "../../lib/texts.ts";
import { CodeInput } from "../../ui/code/CodeInput.tsx";
import { type Editor, fieldProps } from "../../ui/editor/use-editor.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import type { SkillFragment } from "./generated/graphql.ts";
import classes from "./skills.module.css";
import { texts } from "./texts.ts";
import { jsonFields, type SkillValues } from "./values.ts";

const ResourceList = lazy(async () => ({
  default: (await import("./ResourceList.tsx")).ResourceList,
}));
const FileBrowser = lazy(async () => ({
  default: (await import("./FileBrowser.tsx")).FileBrowser,
}));
const RequiredTools = lazy(async () => ({
  default: (await import("./RequiredTools.tsx")).RequiredTools,
}));
const AdvancedSettings = lazy(async () => ({
  default: (await import("./AdvancedSettings.tsx")).AdvancedSettings,
}));

export interface ListProps {
  editor: Editor<SkillValues>;
  /** For what happens later, such as Undo, and must keep what was typed in between. */
  latest: () => Editor<SkillValues>;
}

interface SkillSectionsProps {
  editor: Editor<SkillValues>;
  skill: SkillFragment | undefined;
}

const examples = {
  configSchema: '{ "properties": { "days": { "type": "integer" } } }',
  defaultConfig: '{ "days": 30 }',
};

/** Everything that a first skill can do without, folded. */
export function SkillSections({ editor, skill }: SkillSectionsProps): ReactNode {
  const t = useTexts(texts);
  const labels = useTexts(fieldNames);
  const { values } = editor;
  const current = useRef(editor);
  useEffect(() => {
    current.current = editor;
  });
  const list: ListProps = { editor, latest: () => current.current };
  const hints = { configSchema: t.schemaHint, defaultConfig: t.defaultsHint };

  return (
    <div className={classes.sections}>
      <Section
        editor={editor}
        label={t.parameters}
        fields={jsonFields}
        empty={jsonFields.every((field) => !values[field])}
      >
        {jsonFields.map((field) => (
          <CodeInput
            key={field}
            label={labels[field]}
            description={hints[field]}
            placeholder={editor.mayChange(field) ? examples[field] : undefined}
            language="json"
            minRows={3}
            {...fieldProps(editor, field)}
            value={values[field]}
            onChange={(text) => editor.change({ [field]: text })}
          />
        ))}
      </Section>
      <Section
        editor={editor}
        label={labels.resources}
        fields={["resources"]}
        items={values.resources}
      >
        <ResourceList {...list} />
      </Section>
      <Section editor={editor} label={labels.files} fields={["files"]} items={values.files}>
        <FileBrowser {...list} skillId={skill?.id} />
      </Section>
      <Section
        editor={editor}
        label={labels.requiredTools}
        fields={["requiredTools", "enforcement"]}
        items={values.requiredTools}
      >
        <RequiredTools editor={editor} />
      </Section>
      <Section
        editor={editor}
        label={t.advanced}
        fields={["displayName", "category", "format", "modelInvocable", "userInvocable"]}
      >
        <AdvancedSettings editor={editor} frontMatter={skill?.frontMatter} />
      </Section>
    </div>
  );
}

interface SectionProps {
  editor: Editor<SkillValues>;
  label: string;
  fields: readonly (keyof SkillValues)[];
  /** The list that it holds, to be counted. */
  items?: unknown[];
  /** A reader is not shown an empty section. */
  empty?: boolean;
  children: ReactNode;
}

function Section(props: SectionProps): ReactNode {
  const t = useTexts(texts);
  const { editor, label, fields, items, empty = items?.length === 0 } = props;
  if (empty && editor.readOnly) return null;
  return (
    <Fold
      label={items?.length ? t.counted(label, items.length) : label}
      needsAttention={fields.some((field) => editor.errorAt(field))}
    >
      <div className={classes.section}>
        <Suspense fallback={<Loader size="xs" color="gray" />}>{props.children}</Suspense>
      </div>
    </Fold>
  );
}

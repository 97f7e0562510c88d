import { Autocomplete, Checkbox, Input, SimpleGrid, Text, TextInput } from "@mantine/core";
import { Fragment, type ReactNode } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { ChoiceField } from "../../ui/ChoiceField.tsx";
import { type Editor, fieldProps, textProps } from "../../ui/editor/use-editor.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import { flatEntries, skillWords } from "../../ui/shareable/skill-words.ts";
import { CategorySuggestionsDocument } from "./generated/graphql.ts";
import classes from "./skills.module.css";
import { texts } from "./texts.ts";
import type { SkillValues } from "./values.ts";

interface AdvancedSettingsProps {
  editor: Editor<SkillValues>;
  frontMatter: unknown;
}

export function AdvancedSettings({ editor, frontMatter }: AdvancedSettingsProps): ReactNode {
  const t = useTexts(texts);
  const labels = useTexts(fieldNames);
  const words = useTexts(skillWords);
  const { values } = editor;
  const [{ data }] = useQuery({ query: CategorySuggestionsDocument, pause: editor.readOnly });

  return (
    <>
      <SimpleGrid minColWidth={220} autoFlow="auto-fit" spacing="md">
        <TextInput
          label={labels.displayName}
          description={t.displayNameHint}
          autoComplete="off"
          {...textProps(editor, "displayName")}
        />
        <Autocomplete
          label={labels.category}
          description={t.categoryHint}
          data={data?.skillCategories}
          limit={50}
          comboboxProps={{ shadow: "md" }}
          {...textProps(editor, "category")}
          onChange={(category) => editor.change({ category })}
        />
      </SimpleGrid>
      <ChoiceField
        label={labels.format}
        description={t.formatHints[values.format]}
        choices={words.format}
        value={values.format}
        {...fieldProps(editor, "format")}
        onChange={(format) => editor.change({ format })}
      />
      {(["modelInvocable", "userInvocable"] as const).map((field) => {
        const { readOnly, ...notes } = fieldProps(editor, field);
        return (
          <Checkbox
            key={field}
            label={labels[field]}
            description={t[`${field}Hint`]}
            radius="sm"
            {...notes}
            disabled={readOnly}
            checked={values[field]}
            onChange={(event) => editor.change({ [field]: event.currentTarget.checked })}
          />
        );
      })}
      {!values.modelInvocable && !values.userInvocable && (
        <Text role="status" size="xs" c="var(--mantine-color-yellow-light-color)">
          {t.unreachable}
        </Text>
      )}
      <FrontMatter entries={flatEntries(frontMatter ?? {})} />
    </>
  );
}

function FrontMatter({ entries }: { entries: [string, string][] }): ReactNode {
  const t = useTexts(texts);
  const labels = useTexts(fieldNames);
  if (entries.length === 0) return null;
  return (
    <div role="group" aria-label={labels.frontMatter}>
      <Input.Label labelElement="div">{labels.frontMatter}</Input.Label>
      <Input.Description>{t.frontMatterHint}</Input.Description>
      <dl className={classes.frontMatter}>
        {entries.map(([key, text], index) => (
          <Fragment key={index}>
            <dt>{key === "license" ? t.licence : key}</dt>
            <dd>{text}</dd>
          </Fragment>
        ))}
      </dl>
    </div>
  );
}

import { useDebouncedValue } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import type { Editor } from "../../ui/editor/use-editor.tsx";
import { SkillChoicesDocument } from "./generated/graphql.ts";
import type { Finder } from "./ItemSearch.tsx";
import { resets, type Selection, within } from "./selection.ts";
import { SelectionPicker } from "./SelectionPicker.tsx";
import { texts } from "./texts.ts";
import { type AgentValues, preloadsOf, type SelectionField } from "./values.ts";

/** Searches the skills that the viewer may see, or only those of them that lie in `scope`. */
function useSkillFinder(scope: Selection | undefined): Finder {
  const viewer = useViewer();
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(typed.trim(), 150);
  const [{ data, error, fetching }] = useQuery({
    query: SkillChoicesDocument,
    variables: { search: search || undefined },
  });

  if (scope?.mode === "list") {
    const choices = scope.items.filter(({ name }) =>
      name.toLowerCase().includes(typed.trim().toLowerCase()),
    );
    return { typed, setTyped, choices, pending: false, hasMore: false };
  }
  const found = (data?.skills.nodes ?? []).map(({ owner, ...skill }) => ({
    ...skill,
    ownerName: owner?.id === viewer.id ? undefined : owner?.name,
  }));
  return {
    typed,
    setTyped,
    choices: scope ? within(found, scope) : found,
    pending: fetching || search !== typed.trim(),
    hasMore: data?.skills.pageInfo.hasNextPage ?? false,
    error,
  };
}

interface SkillsFieldProps {
  field: SelectionField;
  editor: Editor<AgentValues>;
  hiddenCount: number;
}

export function SkillsField({ field, editor, hiddenCount }: SkillsFieldProps): ReactNode {
  const t = useTexts(texts);
  const { values } = editor;
  const scope = field === "preloadSkills" ? values.skills : undefined;
  const finder = useSkillFinder(scope);
  return (
    <SelectionPicker
      label={t.labels[field]}
      words={t[field]}
      value={scope ? preloadsOf(values) : values.skills}
      hiddenCount={hiddenCount}
      dropsHidden={resets(editor.base.values[field], values[field])}
      finder={finder}
      error={editor.errorAt(field)}
      readOnly={editor.readOnly}
      onChange={(selection) => editor.change({ [field]: selection })}
    />
  );
}

import { SELECTION_FIELDS, type SkillFile } from "@cadre/rules";
import { Group, Stack, Text } from "@mantine/core";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useFieldName } from "../shareable/field-names.ts";
import { diffFiles } from "../shareable/file-diff.ts";
import { isWorded, useSkillWords } from "../shareable/skill-words.ts";
import type { RevisionFragment } from "./generated/graphql.ts";
import classes from "./history.module.css";
import { diffItems, type Item } from "./item-diff.ts";
import { TextDiff } from "./TextDiff.tsx";
import { texts } from "./texts.ts";

type Change = RevisionFragment["changes"][number];

interface Selection {
  all: boolean;
  items: Item[];
  except: Item[];
  hiddenCount: number;
}

const settings = ["model", "mode", "activation", "maxRounds", "auth"];
const mostFilesNamed = 20;

export function FieldChange(change: Change): ReactNode {
  const label = useFieldName()(change.field);
  if (change.before === null && printed(change.after) === "") return null;
  return (
    <Stack role="group" aria-label={label} gap={4}>
      <Text size="xs" fw={500} c="dimmed">
        {label}
      </Text>
      <div className={classes.change}>
        <Difference {...change} />
      </div>
    </Stack>
  );
}

function printed(value: unknown): string {
  if (value === null || typeof value === "string") return value ?? "";
  return Array.isArray(value) ? value.join(", ") : JSON.stringify(value, null, 2);
}

function Difference({ field, before, after }: Change): ReactNode {
  const t = useTexts(texts);
  const inWords = useSkillWords();
  if (SELECTION_FIELDS.some((name) => name === field)) {
    return <SelectionDiff before={before as Selection | null} after={after as Selection} />;
  }
  if (field === "files") {
    return <FilesDiff before={(before ?? []) as SkillFile[]} after={after as SkillFile[]} />;
  }
  if (isWorded(field)) {
    const [old, now] = [before, after].map((it) => (it === null ? undefined : inWords(field, it)));
    if (typeof (after ?? before) !== "object") return <Swap before={old} after={now} />;
    return <TextDiff before={old ?? ""} after={now ?? ""} />;
  }
  if (!settings.includes(field))
    return <TextDiff before={printed(before)} after={printed(after)} />;

  const choices = t.values[field];
  const word = (value: unknown): string =>
    choices?.[printed(value)] ?? (printed(value) || t.byDefault);
  // A choice has no value before the first revision; elsewhere null stands for the default.
  return (
    <Swap before={choices && before === null ? undefined : word(before)} after={word(after)} />
  );
}

function Swap({ before, after }: { before: ReactNode; after: ReactNode }): ReactNode {
  return (
    <Group gap={6}>
      {before !== undefined && (
        <>
          <del>{before}</del>
          <ArrowRight size={12} />
        </>
      )}
      <ins>{after}</ins>
    </Group>
  );
}

function FilesDiff({ before, after }: Record<"before" | "after", SkillFile[]>): ReactNode {
  const t = useTexts(texts);
  const { added, changed, removed } = diffFiles(before, after);
  const lines = [
    { label: t.added, Mark: "ins", files: added },
    { label: t.changed, Mark: "mark", files: changed },
    { label: t.removed, Mark: "del", files: removed },
  ] as const;
  return (
    <Stack gap={6}>
      {lines
        .filter(({ files }) => files.length > 0)
        .map(({ label, Mark, files }) => (
          <Line key={label} label={label}>
            {files.slice(0, mostFilesNamed).map(({ path }) => (
              <Mark key={path}>{path}</Mark>
            ))}
            {files.length > mostFilesNamed && t.more(files.length - mostFilesNamed)}
          </Line>
        ))}
    </Stack>
  );
}

function modeOf({ all, items, hiddenCount }: Selection): "all" | "list" | "none" {
  if (all) return "all";
  return items.length + hiddenCount > 0 ? "list" : "none";
}

function SelectionDiff({
  before,
  after,
}: {
  before: Selection | null;
  after: Selection;
}): ReactNode {
  const t = useTexts(texts);
  const [modeBefore, modeAfter] = [before && modeOf(before), modeOf(after)];
  const items = diffItems(before?.items ?? [], after.items);
  const except = diffItems(before?.except ?? [], after.except);
  const lines = [
    { label: t.added, Mark: "ins", named: items.added },
    { label: t.removed, Mark: "del", named: after.all ? [] : items.removed },
    { label: t.moved, Mark: "mark", named: items.moved },
    { label: t.leftOut, Mark: "del", named: except.added },
    { label: t.letIn, Mark: "ins", named: after.all ? except.removed : [] },
  ] as const;
  const hiddenBefore = before?.hiddenCount ?? 0;

  return (
    <Stack gap={6}>
      {modeBefore !== modeAfter && (
        <Swap before={modeBefore ? t.modes[modeBefore] : undefined} after={t.modes[modeAfter]} />
      )}
      {lines
        .filter(({ named }) => named.length > 0)
        .map(({ label, Mark, named }) => (
          <Line key={label} label={label}>
            {named.map(({ id, name }) => (
              <Mark key={id}>{name}</Mark>
            ))}
          </Line>
        ))}
      {hiddenBefore + after.hiddenCount > 0 && (
        <Line label={t.hidden}>
          {hiddenBefore === after.hiddenCount ? (
            hiddenBefore
          ) : (
            <Swap before={hiddenBefore} after={after.hiddenCount} />
          )}
        </Line>
      )}
    </Stack>
  );
}

function Line({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Group gap={6}>
      <Text size="xs" c="dimmed" miw={60}>
        {label}
      </Text>
      {children}
    </Group>
  );
}

import type { SkillResource } from "@cadre/rules";
import { Button, Group, Input, Stack } from "@mantine/core";
import { ArrowDown, ArrowUp, Plus, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { errorDetails } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { fieldProps } from "../../ui/editor/use-editor.tsx";
import list from "../../ui/list.module.css";
import { notify } from "../../ui/notify.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { IconButton } from "./IconButton.tsx";
import { resourceTexts } from "./resource-texts.ts";
import { ResourceRow } from "./ResourceRow.tsx";
import type { ListProps } from "./SkillSections.tsx";

const blank: SkillResource = { type: "INLINE", ref: "", title: "", lazy: true };

export function ResourceList({ editor, latest }: ListProps): ReactNode {
  const t = useTexts(resourceTexts);
  const common = useTexts(commonTexts);
  const rows = useRef<HTMLDivElement>(null);
  const adder = useRef<HTMLButtonElement>(null);
  const { resources, files } = editor.values;
  const { readOnly, error, description = t.hint } = fieldProps(editor, "resources");
  const [, faultyRow, faultyPart] =
    (error && errorDetails(editor.error).field?.match(/resources\.(\d+)\.(title|ref)/)) || [];

  /** Rows are known by their place, so the focus is taken to where the work goes on. */
  function rearrange(next: SkillResource[], row: number, label: string): void {
    flushSync(() => editor.change({ resources: next }));
    const controls = rows.current!.children[row];
    (controls?.querySelector<HTMLElement>(`[aria-label="${label}"]`) ?? adder.current)?.focus();
  }

  function move(from: number, to: number): void {
    const swapped = resources.with(from, resources[to]!).with(to, resources[from]!);
    rearrange(swapped, to, to < from ? t.moveUp : t.moveDown);
  }

  function remove(index: number): void {
    const removed = resources[index]!;
    rearrange(resources.toSpliced(index, 1), index, t.remove);
    if (!removed.ref && !removed.title) return;
    const undo = (): void =>
      latest().change({ resources: latest().values.resources.toSpliced(index, 0, removed) });
    notify(t.removed, { label: common.undo, run: undo });
  }

  return (
    <Stack gap="xs">
      <Input.Description fz="xs">{description}</Input.Description>
      <div ref={rows} className={list.rows} hidden={resources.length === 0}>
        {resources.map((resource, index) => (
          <ResourceRow
            key={index}
            label={t.numbered(index + 1)}
            {...{ resource, files, readOnly }}
            errors={faultyRow === String(index) ? { [faultyPart!]: error } : {}}
            onChange={(changed) => editor.change({ resources: resources.with(index, changed) })}
          >
            {!readOnly && (
              <Group gap={0} ml="auto" wrap="nowrap">
                <IconButton
                  label={t.moveUp}
                  icon={ArrowUp}
                  idle={index === 0}
                  onClick={() => move(index, index - 1)}
                />
                <IconButton
                  label={t.moveDown}
                  icon={ArrowDown}
                  idle={index === resources.length - 1}
                  onClick={() => move(index, index + 1)}
                />
                <IconButton label={t.remove} icon={X} onClick={() => remove(index)} />
              </Group>
            )}
          </ResourceRow>
        ))}
      </div>
      {error && !faultyRow && (
        <Input.Error role="alert" fz="xs" tabIndex={-1} aria-invalid>
          {error}
        </Input.Error>
      )}
      {!readOnly && (
        <Button
          ref={adder}
          variant="default"
          w="fit-content"
          leftSection={<Plus />}
          onClick={() => rearrange([...resources, blank], resources.length, t.title)}
        >
          {t.add}
        </Button>
      )}
    </Stack>
  );
}

import { Button, Group, Modal, Paper, Radio, SimpleGrid, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import { commonTexts } from "../texts.ts";
import classes from "./editor.module.css";
import { editorTexts } from "./texts.ts";
import type { Conflict } from "./use-editor.tsx";

export interface FieldWords<Values> {
  labels: Record<keyof Values, string>;
  /** A field's value as people read it. */
  describe: (values: Values, field: keyof Values) => string;
}

interface ConflictDialogProps<Values> extends FieldWords<Values> {
  conflict: Conflict<Values>;
  onClose: () => void;
}

export function ConflictDialog<Values>({
  conflict,
  labels,
  describe,
  onClose,
}: ConflictDialogProps<Values>): ReactNode {
  const t = useTexts(editorTexts);
  const common = useTexts(commonTexts);
  const [choices, setChoices] = useState<Record<string, string>>({});
  const sides = [
    ["yours", conflict.mine],
    ["theirs", conflict.theirs],
  ] as const;

  return (
    <Modal opened onClose={onClose} title={t.conflictTitle} size="xl">
      <Stack>
        <Text size="sm" c="dimmed">
          {t.conflictHint}
        </Text>
        {conflict.fields.map((field) => (
          <Radio.Group
            key={field}
            label={labels[field]}
            value={choices[field] ?? "yours"}
            onChange={(side) => setChoices({ ...choices, [field]: side })}
          >
            <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" mt={4}>
              {sides.map(([side, values]) => (
                <Paper key={side} withBorder p="sm" className={classes.choice}>
                  <Radio value={side} label={t[side]} size="xs" mb="xs" />
                  <pre tabIndex={0} className={classes.output}>
                    {describe(values, field) || t.empty}
                  </pre>
                </Paper>
              ))}
            </SimpleGrid>
          </Radio.Group>
        ))}
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose}>
            {t.keepEditing}
          </Button>
          <Button
            onClick={() =>
              conflict.resolve(conflict.fields.filter((field) => choices[field] === "theirs"))
            }
          >
            {common.save}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}

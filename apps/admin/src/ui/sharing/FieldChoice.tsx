import { Button, Checkbox, Group, Paper, SimpleGrid } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useFieldName } from "../shareable/field-names.ts";
import { commonTexts } from "../texts.ts";
import { texts } from "./texts.ts";

interface FieldChoiceProps {
  label: string;
  fields: string[];
  initial: string[];
  /** Gets nothing when cancelled. */
  onEnd: (chosen?: string[]) => void;
}

function reveal(panel: HTMLElement | null): void {
  panel?.scrollIntoView({ block: "nearest" });
}

export function FieldChoice({ label, fields, initial, onEnd }: FieldChoiceProps): ReactNode {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const fieldName = useFieldName();
  const [chosen, setChosen] = useState(initial);
  return (
    <Paper ref={reveal} radius="md" p="sm" mt="xs" bg="var(--cadre-subtle)">
      <Checkbox.Group label={label} value={chosen} onChange={setChosen}>
        <SimpleGrid cols={{ base: 2, xs: 3 }} spacing="xs" mt="xs">
          {fields.map((field) => (
            <Checkbox key={field} value={field} label={fieldName(field)} size="xs" radius="xs" />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <Group justify="flex-end" gap="xs" mt="sm">
        <Button variant="default" size="xs" onClick={() => onEnd()}>
          {common.cancel}
        </Button>
        <Button size="xs" disabled={chosen.length === 0} onClick={() => onEnd(chosen)}>
          {t.apply}
        </Button>
      </Group>
    </Paper>
  );
}

import { Text, Textarea } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { type Editor, fieldProps } from "../../ui/editor/use-editor.tsx";
import { type Lists, requestsIn, SIDES } from "./cases.ts";
import { texts } from "./texts.ts";

export interface Values {
  triggerCases: Lists;
}

export function RequestLists({ editor }: { editor: Editor<Values> }): ReactNode {
  const t = useTexts(texts);
  const lists = editor.values.triggerCases;
  return SIDES.map((side) => (
    <Textarea
      key={side}
      label={
        <>
          {t[side]}
          <Text span aria-hidden inherit c="dimmed" fw={400} ml={6}>
            {requestsIn(lists[side]).length}
          </Text>
        </>
      }
      description={t.hints[side]}
      placeholder={t.examples[side]}
      autosize
      minRows={4}
      maxRows={14}
      {...fieldProps(editor, "triggerCases")}
      value={lists[side]}
      onChange={(event) =>
        editor.change({ triggerCases: { ...lists, [side]: event.currentTarget.value } })
      }
    />
  ));
}

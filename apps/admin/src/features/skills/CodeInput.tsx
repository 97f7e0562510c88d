import { Textarea, type TextareaProps } from "@mantine/core";
import type { ReactNode } from "react";

const input = {
  fontFamily: "var(--mantine-font-family-monospace)",
  lineHeight: 1.65,
  paddingBlock: 10,
};

export function CodeInput(props: TextareaProps): ReactNode {
  return (
    <Textarea
      autosize
      maxRows={30}
      spellCheck={false}
      autoCapitalize="off"
      styles={{ input }}
      {...props}
    />
  );
}

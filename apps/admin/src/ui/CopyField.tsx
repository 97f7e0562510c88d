import { Button, CopyButton, Group, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../lib/texts.ts";
import { commonTexts } from "./texts.ts";

interface CopyFieldProps {
  label: string;
  copyLabel: string;
  value: string;
}

export function CopyField({ label, copyLabel, value }: CopyFieldProps): ReactNode {
  const t = useTexts(commonTexts);
  return (
    <Group gap="xs" wrap="nowrap">
      <TextInput
        readOnly
        flex={1}
        aria-label={label}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
      />
      <CopyButton value={value}>
        {({ copied, copy }) => (
          <Button data-autofocus onClick={copy}>
            {copied ? t.copied : copyLabel}
          </Button>
        )}
      </CopyButton>
    </Group>
  );
}

import { Button, Code, CopyButton, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { CopyField } from "../../ui/CopyField.tsx";
import { ShownOnce } from "../../ui/ShownOnce.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { accountTexts } from "./texts.ts";

interface NewSecretProps {
  name: string;
  secret: string;
  onDone: () => void;
}

export function NewSecret({ name, secret, onDone }: NewSecretProps): ReactNode {
  const t = useTexts(accountTexts);
  const common = useTexts(commonTexts);
  const example = [
    `curl ${location.origin}/graphql`,
    `-H 'Authorization: Bearer ${secret}'`,
    "-H 'Content-Type: application/json'",
    `-d '{"query": "{ viewer { name } }"}'`,
  ].join(" \\\n  ");

  return (
    <ShownOnce title={t.secretTitle(name)} hint={t.secretHint}>
      <CopyField label={t.secret} copyLabel={t.copyKey} value={secret} />
      <Text size="sm" fw={500} mb={-8}>
        {t.example}
      </Text>
      <Code block tabIndex={0} bg="var(--cadre-hover)">
        {example}
      </Code>
      <Group gap="xs" justify="space-between">
        <CopyButton value={example}>
          {({ copied, copy }) => (
            <Button variant="default" onClick={copy}>
              {copied ? common.copied : t.copyExample}
            </Button>
          )}
        </CopyButton>
        <Button variant="default" onClick={onDone}>
          {common.done}
        </Button>
      </Group>
    </ShownOnce>
  );
}

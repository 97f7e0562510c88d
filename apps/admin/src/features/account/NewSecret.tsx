import { Button, Code, CopyButton, Group, Paper, Stack, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { accountTexts } from "./texts.ts";

interface NewSecretProps {
  name: string;
  secret: string;
  onDone: () => void;
}

/** Part of the page, because a stray Escape would close a dialog and lose the secret. */
export function NewSecret({ name, secret, onDone }: NewSecretProps): ReactNode {
  const t = useTexts(accountTexts);
  const example = [
    `curl ${location.origin}/graphql`,
    `-H 'Authorization: Bearer ${secret}'`,
    "-H 'Content-Type: application/json'",
    `-d '{"query": "{ viewer { name } }"}'`,
  ].join(" \\\n  ");

  const copyButton = (label: string, value: string, variant: string): ReactNode => (
    <CopyButton value={value}>
      {({ copied, copy }) => (
        <Button variant={variant} onClick={copy}>
          {copied ? t.copied : label}
        </Button>
      )}
    </CopyButton>
  );

  return (
    <Paper withBorder p="md" mb="sm" bg="var(--cadre-subtle)">
      <Stack gap="sm">
        <div role="status">
          <Text size="sm" fw={600}>
            {t.secretTitle(name)}
          </Text>
          <Text size="sm" c="dimmed">
            {t.secretHint}
          </Text>
        </div>
        <Group gap="xs" wrap="nowrap">
          <TextInput
            readOnly
            flex={1}
            aria-label={t.secret}
            value={secret}
            onFocus={(event) => event.currentTarget.select()}
          />
          {copyButton(t.copyKey, secret, "filled")}
        </Group>
        <Text size="sm" fw={500} mb={-8}>
          {t.example}
        </Text>
        <Code block tabIndex={0} bg="var(--cadre-hover)">
          {example}
        </Code>
        <Group gap="xs" justify="space-between">
          {copyButton(t.copyExample, example, "default")}
          <Button variant="default" onClick={onDone}>
            {t.done}
          </Button>
        </Group>
      </Stack>
    </Paper>
  );
}

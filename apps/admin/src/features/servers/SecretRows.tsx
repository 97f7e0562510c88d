import { ActionIcon, Button, Group, Input, Stack, TextInput } from "@mantine/core";
import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { SecretField } from "../../ui/servers/SecretField.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { credentialTexts } from "./credential-texts.ts";
import { blankSecrets, type Secret } from "./credentials.ts";

interface SecretRowsProps {
  label: string;
  description: string;
  addLabel: string;
  /** The names whose values are kept unless new ones are typed. */
  stored: string[];
  value: Secret[];
  onChange: (secrets: Secret[]) => void;
  error: ReactNode;
}

export function SecretRows(props: SecretRowsProps): ReactNode {
  const { label, stored, value: secrets, onChange } = props;
  const t = useTexts(credentialTexts);
  const common = useTexts(commonTexts);

  function placeholderOf(name: string): string {
    if (stored.includes(name)) return t.unchanged;
    return name.toLowerCase() === "authorization" ? "Bearer …" : t.value;
  }

  return (
    <Stack role="group" aria-label={label} gap={6}>
      <div>
        <Input.Label labelElement="div">{label}</Input.Label>
        <Input.Description>{props.description}</Input.Description>
      </div>
      {secrets.map((secret, index) => (
        <Group key={index} gap={6} wrap="nowrap">
          <TextInput
            aria-label={t.nameOf(index + 1)}
            placeholder={common.name}
            required
            autoComplete="off"
            spellCheck={false}
            flex={1}
            value={secret.name}
            onChange={(event) =>
              onChange(secrets.with(index, { ...secret, name: event.currentTarget.value }))
            }
          />
          <SecretField
            aria-label={t.valueOf(index + 1)}
            placeholder={placeholderOf(secret.name)}
            flex={1}
            value={secret.value}
            onChange={(event) =>
              onChange(secrets.with(index, { ...secret, value: event.currentTarget.value }))
            }
          />
          <ActionIcon
            aria-label={t.removeRow(index + 1)}
            onClick={() => onChange(secrets.toSpliced(index, 1))}
          >
            <X />
          </ActionIcon>
        </Group>
      ))}
      {props.error && <Input.Error role="alert">{props.error}</Input.Error>}
      <div>
        <Button
          variant="subtle"
          color="gray"
          size="compact-sm"
          ml={-8}
          leftSection={<Plus size={14} />}
          onClick={() => onChange([...secrets, ...blankSecrets([""])])}
        >
          {props.addLabel}
        </Button>
      </div>
    </Stack>
  );
}

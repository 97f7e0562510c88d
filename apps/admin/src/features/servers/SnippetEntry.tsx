import {
  Alert,
  Badge,
  Button,
  Checkbox,
  Group,
  Paper,
  Stack,
  Text,
  TextInput,
} from "@mantine/core";
import { useForm } from "@mantine/form";
import { CircleAlert, SquareTerminal } from "lucide-react";
import type { ReactNode } from "react";
import { useMutation } from "urql";
import type { Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { Form } from "../../ui/Form.tsx";
import { ButtonLink } from "../../ui/links.tsx";
import { notify } from "../../ui/notify.tsx";
import { SecretField } from "../../ui/servers/SecretField.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import { addingTexts } from "./adding-texts.ts";
import { credentialTexts } from "./credential-texts.ts";
import { type PastedEntryFragment, ImportServerDocument } from "./generated/graphql.ts";
import { asName, commandLine } from "./pasted.ts";
import classes from "./servers.module.css";
import { StatusBadge } from "./StatusBadge.tsx";
import { texts } from "./texts.ts";

interface SnippetEntryProps {
  snippet: string;
  entry: PastedEntryFragment;
  isCurrent: boolean;
  onAdded: (id: string) => void;
}

export function SnippetEntry({ snippet, entry, isCurrent, onAdded }: SnippetEntryProps): ReactNode {
  const t = useTexts(addingTexts);
  const { transports } = useTexts(texts);
  const { perPersonHint } = useTexts(credentialTexts);
  const labels = useTexts(fieldNames);
  const [{ data }, importServer] = useMutation(ImportServerDocument);
  const added = data?.importMcpServer;
  const form = useForm({
    initialValues: {
      name: asName(entry.name),
      perPerson: false,
      typed: {} as Record<string, string>,
    },
  });
  const { name, perPerson, typed } = form.values;
  const isCommand = entry.transport === "STDIO";
  const hasHeaders = entry.headerNames.length > 0;

  async function add(): Promise<Outcome> {
    const values = entry.placeholders.map((wanted) => ({
      name: wanted.name,
      value: typed[wanted.name] || null,
    }));
    const input = { snippet, entry: entry.name, name, values, perPerson: hasHeaders && perPerson };
    const outcome = await importServer({ input });
    if (!outcome.data) return outcome;
    notify(t.added(name));
    onAdded(outcome.data.importMcpServer.id);
    return outcome;
  }

  const footer = (
    <Group justify="flex-end">
      <Button type="submit" loading={form.submitting} disabled={!isCurrent}>
        {isCommand && !entry.disabled ? t.runAndAdd : t.add}
      </Button>
    </Group>
  );

  return (
    <Paper component="section" aria-label={entry.name} withBorder p="md">
      <Stack gap="sm">
        <Group gap="xs" wrap="nowrap">
          <Text fw={600} size="sm" truncate>
            {added?.name ?? entry.name}
          </Text>
          <Badge flex="none">{transports[entry.transport]}</Badge>
          {added ? (
            <StatusBadge server={added} />
          ) : (
            entry.disabled && <Badge flex="none">{t.startsDisabled}</Badge>
          )}
          {added && (
            <ButtonLink
              to="/servers/$id"
              params={{ id: added.id }}
              variant="default"
              size="xs"
              ml="auto"
              flex="none"
            >
              {t.open}
            </ButtonLink>
          )}
        </Group>
        {!added && <Destination entry={entry} />}
        {entry.problems.map((problem) => (
          <Alert key={problem} color="red" icon={<CircleAlert />}>
            {problem}
          </Alert>
        ))}
        {!added && entry.problems.length === 0 && (
          <Form form={form} onSubmit={add} footer={footer}>
            <TextInput
              label={labels.name}
              required
              autoComplete="off"
              {...form.getInputProps("name")}
            />
            {entry.placeholders.map((wanted) => (
              <SecretField
                key={wanted.name}
                label={wanted.name}
                description={wanted.description}
                placeholder={wanted.defaultValue ?? undefined}
                required={wanted.defaultValue === null}
                value={typed[wanted.name] ?? ""}
                onChange={(event) =>
                  form.setFieldValue("typed", {
                    ...typed,
                    [wanted.name]: event.currentTarget.value,
                  })
                }
              />
            ))}
            {hasHeaders && (
              <Checkbox
                label={labels.perPerson}
                description={perPersonHint}
                radius="xs"
                {...form.getInputProps("perPerson", { type: "checkbox" })}
              />
            )}
            {isCommand && (
              <Alert role="note" color="yellow" icon={<SquareTerminal />}>
                {t.runs}
              </Alert>
            )}
          </Form>
        )}
      </Stack>
    </Paper>
  );
}

function Destination({ entry }: { entry: PastedEntryFragment }): ReactNode {
  const t = useTexts(addingTexts);
  const { url, command, args, headerNames, variableNames } = entry;
  if (!url && !command) return null;
  return (
    <Paper radius="md" p="sm" bg="var(--cadre-subtle)">
      <pre className={classes.code}>
        {commandLine(entry.transport === "STDIO" ? [command, ...args] : [url])}
      </pre>
      {headerNames.length > 0 && (
        <Text size="xs" c="dimmed" mt={4}>
          {t.sends(headerNames)}
        </Text>
      )}
      {variableNames.length > 0 && (
        <Text size="xs" c="dimmed" mt={4}>
          {t.sets(variableNames)}
        </Text>
      )}
    </Paper>
  );
}

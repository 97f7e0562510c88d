import { Button, Divider, Group, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useClient } from "urql";
import { readUncached } from "../../lib/client.ts";
import { badInput, type Outcome } from "../../lib/errors.ts";
import { useTexts } from "../../lib/texts.ts";
import { Form } from "../../ui/Form.tsx";
import { notify } from "../../ui/notify.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import { addingTexts } from "./adding-texts.ts";
import { CredentialFields } from "./CredentialFields.tsx";
import { credentialsInput, suggestedCredentials } from "./credentials.ts";
import { type ApiFragment, CreateServerDocument, ReadApiDocument } from "./generated/graphql.ts";
import { OperationPicker } from "./OperationPicker.tsx";
import { asName } from "./pasted.ts";
import { descriptionIn, type GivenDescription, type Source, SourceField } from "./SourceField.tsx";
import { texts } from "./texts.ts";

interface ReadApi {
  given: GivenDescription;
  api: ApiFragment;
}

export function NewApi(): ReactNode {
  const t = useTexts(addingTexts);
  const form = useForm<Source>({ initialValues: { pasted: "", file: null } });
  const [read, setRead] = useState<ReadApi>();

  async function readSource(source: Source): Promise<Outcome> {
    const given = await descriptionIn(source);
    const variables = { url: given.descriptionUrl, text: given.descriptionText };
    // The cache would put the whole text in the key of each operation, which freezes the page.
    const { data, error } = await readUncached(ReadApiDocument, variables);
    if (data) setRead({ given, api: data.apiDescription });
    return { error };
  }

  if (read) return <ApiForm {...read} onBack={() => setRead(undefined)} />;
  const footer = (
    <Group justify="flex-end">
      <Button type="submit" loading={form.submitting}>
        {t.read}
      </Button>
    </Group>
  );
  return (
    <Form form={form} onSubmit={readSource} footer={footer}>
      <SourceField form={form} />
    </Form>
  );
}

function ApiForm({ given, api, onBack }: ReadApi & { onBack: () => void }): ReactNode {
  const t = useTexts(addingTexts);
  const { baseUrlHint, addServer } = useTexts(texts);
  const labels = useTexts(fieldNames);
  const client = useClient();
  const navigate = useNavigate();
  const form = useForm({
    initialValues: {
      name: asName(api.title),
      url: api.servers[0] ?? "",
      operations: [] as string[],
      ...suggestedCredentials(api),
    },
  });

  async function create(values: typeof form.values): Promise<Outcome> {
    const { name, url, operations } = values;
    if (operations.length === 0) return { error: badInput("none", t.chooseSome) };
    const [description] = api.description.split("\n");
    const input = {
      transport: "OPENAPI" as const,
      name,
      description,
      url,
      operations,
      ...given,
      ...credentialsInput(values),
    };
    const { data, error } = await client.mutation(CreateServerDocument, { input });
    if (!data) return { error };
    notify(t.added(name));
    await navigate({ to: "/servers/$id", params: { id: data.createMcpServer.id }, replace: true });
    return {};
  }

  const footer = (
    <Group justify="flex-end" gap="xs">
      <Button variant="default" onClick={onBack}>
        {t.startOver}
      </Button>
      <Button type="submit" loading={form.submitting}>
        {addServer}
      </Button>
    </Group>
  );
  return (
    <Form form={form} onSubmit={create} footer={footer}>
      <TextInput
        label={labels.name}
        required
        autoFocus
        autoComplete="off"
        {...form.getInputProps("name")}
      />
      <TextInput
        label={labels.url}
        description={baseUrlHint}
        required
        type="url"
        {...form.getInputProps("url")}
      />
      <OperationPicker
        api={api}
        value={form.values.operations}
        onChange={(operations) => form.setFieldValue("operations", operations)}
        error={form.errors.operations}
      />
      <Divider />
      <CredentialFields values={form.values} errors={form.errors} onChange={form.setValues} isApi />
    </Form>
  );
}

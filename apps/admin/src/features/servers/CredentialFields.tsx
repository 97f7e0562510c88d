import { Checkbox, SimpleGrid, Text, TextInput, type TextInputProps } from "@mantine/core";
import type { FormErrors } from "@mantine/form";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { ChoiceField } from "../../ui/ChoiceField.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { SecretField } from "../../ui/servers/SecretField.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import { credentialTexts } from "./credential-texts.ts";
import type { Credentials } from "./credentials.ts";
import { SecretRows } from "./SecretRows.tsx";

const CLIENT_FIELDS = [
  "clientId",
  "clientSecret",
  "scope",
  "authorizationUrl",
  "tokenUrl",
] as const;

interface CredentialFieldsProps {
  values: Credentials;
  errors: FormErrors;
  onChange: (changes: Partial<Credentials>) => void;
  /** An OpenAPI service cannot tell Cadre how to sign in, as an MCP server does. */
  isApi: boolean;
  storedHeaders?: string[];
  hasClientSecret?: boolean;
}

export function CredentialFields(props: CredentialFieldsProps): ReactNode {
  const { values, errors, onChange, isApi } = props;
  const t = useTexts(credentialTexts);
  const labels = useTexts(fieldNames);
  return (
    <>
      <ChoiceField
        label={labels.auth}
        description={t.methodHint}
        choices={t.methods}
        value={values.auth}
        // Signing in gives away a person's own account, so sharing it must be a choice.
        onChange={(auth) => onChange({ auth, perPerson: values.perPerson || auth === "OAUTH" })}
        readOnly={false}
        error={errors.auth}
      />
      {values.auth !== "NONE" && (
        <Checkbox
          label={labels.perPerson}
          description={t.perPersonHint}
          radius="xs"
          checked={values.perPerson}
          onChange={(event) => onChange({ perPerson: event.currentTarget.checked })}
        />
      )}
      {values.auth === "HEADERS" && (
        <SecretRows
          label={labels.headers}
          description={values.perPerson ? t.ownValues : t.headersHint}
          addLabel={t.addHeader}
          stored={props.storedHeaders ?? []}
          value={values.headers}
          onChange={(headers) => onChange({ headers })}
          error={errors.headers}
        />
      )}
      {values.auth === "OAUTH" && isApi && <ClientFields {...props} />}
      {values.auth === "OAUTH" && !isApi && (
        <>
          <Text size="xs" c="dimmed">
            {t.discovered}
          </Text>
          <Fold
            label={t.client}
            needsAttention={CLIENT_FIELDS.some((field) => values[field] || errors[field])}
          >
            <ClientFields {...props} />
          </Fold>
        </>
      )}
    </>
  );
}

function ClientFields({
  values,
  errors,
  onChange,
  isApi,
  hasClientSecret,
}: CredentialFieldsProps): ReactNode {
  const t = useTexts(credentialTexts);
  const labels = useTexts(fieldNames);
  const bound = (field: (typeof CLIENT_FIELDS)[number]): TextInputProps => ({
    value: values[field],
    error: errors[field],
    onChange: (event) => onChange({ [field]: event.currentTarget.value }),
  });
  return (
    <>
      <TextInput
        label={t.redirect}
        description={t.redirectHint}
        readOnly
        value={`${location.origin}/servers/callback`}
        onFocus={(event) => event.currentTarget.select()}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <TextInput
          label={labels.clientId}
          required={isApi}
          autoComplete="off"
          {...bound("clientId")}
        />
        <SecretField
          label={t.clientSecret}
          placeholder={hasClientSecret ? t.unchanged : undefined}
          {...bound("clientSecret")}
        />
        <TextInput
          label={labels.authorizationUrl}
          type="url"
          required={isApi}
          {...bound("authorizationUrl")}
        />
        <TextInput label={labels.tokenUrl} type="url" required={isApi} {...bound("tokenUrl")} />
      </SimpleGrid>
      <TextInput label={labels.scope} description={t.scopeHint} {...bound("scope")} />
    </>
  );
}

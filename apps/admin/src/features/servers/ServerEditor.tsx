import { Alert, Switch, Textarea, TextInput } from "@mantine/core";
import { useNavigate } from "@tanstack/react-router";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useClient } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { EditorPage } from "../../ui/editor/EditorPage.tsx";
import { changes } from "../../ui/editor/rebase.ts";
import {
  type Editor,
  fieldProps,
  type Send,
  textProps,
  useEditor,
} from "../../ui/editor/use-editor.tsx";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import { useSkillWords } from "../../ui/shareable/skill-words.ts";
import { ThingBar } from "../../ui/shareable/ThingBar.tsx";
import { ConnectionCard } from "./ConnectionCard.tsx";
import { UpdateServerDocument } from "./generated/graphql.ts";
import { OperationPicker } from "./OperationPicker.tsx";
import type { ServerProps, SettingsProps } from "./SettingRow.tsx";
import { texts } from "./texts.ts";
import { ToolsPanel } from "./ToolsPanel.tsx";
import { inputOf, pointsElsewhere, type ServerValues, versionOf } from "./values.ts";

interface EditorProps {
  editor: Editor<ServerValues>;
}

const code = {
  spellCheck: false,
  autoComplete: "off",
  styles: { input: { fontFamily: "var(--mantine-font-family-monospace)" } },
};

export function ServerEditor({
  server,
  refetch,
}: ServerProps & { refetch: () => void }): ReactNode {
  const t = useTexts(texts);
  const labels = useTexts(fieldNames);
  const inWords = useSkillWords();
  const client = useClient();
  const navigate = useNavigate();
  const { id, settings } = server;

  const send: Send<ServerValues> = async ({ base, values }) => {
    const input = { id, baseRevision: base.revision, ...inputOf(changes(base.values, values)) };
    const { data, error } = await client.mutation(UpdateServerDocument, { input });
    return { error, saved: data?.updateMcpServer && versionOf(data.updateMcpServer) };
  };
  const saved = useMemo(() => versionOf(server), [server]);
  const readOnly = server.trashed || !server.can.edit;
  const editor = useEditor({ draftName: `server:${id}`, saved, readOnly, send, refetch });

  const bar = (
    <>
      <ThingBar thing={server} onGone={() => navigate({ to: "/servers" })}>
        {null}
      </ThingBar>
      <ConnectionCard server={server} />
    </>
  );
  return (
    <EditorPage
      editor={editor}
      list={{ to: "/servers", label: t.servers }}
      title={server.name}
      createLabel={undefined}
      labels={labels}
      describe={(values, field) =>
        field === "trusted" ? inWords(field, values.trusted) : [values[field]].flat().join("\n")
      }
      bar={bar}
      panel={<ToolsPanel server={server} />}
    >
      <TextInput label={labels.name} required autoComplete="off" {...textProps(editor, "name")} />
      <Textarea
        label={labels.description}
        description={t.descriptionHint}
        autosize
        minRows={2}
        {...textProps(editor, "description")}
      />
      {settings && <Destination server={server} settings={settings} editor={editor} />}
      {server.transport !== "OPENAPI" && <Trust editor={editor} />}
      {settings?.api && (
        <OperationPicker
          api={settings.api}
          value={editor.values.operations}
          onChange={(operations) => editor.change({ operations })}
          {...fieldProps(editor, "operations")}
        />
      )}
    </EditorPage>
  );
}

function Destination({ server, settings, editor }: SettingsProps & EditorProps): ReactNode {
  const t = useTexts(texts);
  const labels = useTexts(fieldNames);
  const hasSecrets = server.auth !== "NONE" || settings.variableNames.length > 0;
  return (
    <>
      {server.transport === "STDIO" ? (
        <>
          <TextInput
            label={labels.command}
            description={t.commandHint}
            required
            {...code}
            {...textProps(editor, "command")}
          />
          <Textarea
            label={labels.args}
            description={t.argsHint}
            autosize
            minRows={2}
            {...code}
            {...textProps(editor, "args")}
          />
        </>
      ) : (
        <TextInput
          label={labels.url}
          description={t.urlHint}
          required
          {...code}
          {...textProps(editor, "url")}
        />
      )}
      {hasSecrets && pointsElsewhere(editor.base.values, editor.values) && (
        <Alert color="yellow" icon={<TriangleAlert />}>
          {t.erasesSecrets}
        </Alert>
      )}
    </>
  );
}

function Trust({ editor }: EditorProps): ReactNode {
  const t = useTexts(texts);
  const labels = useTexts(fieldNames);
  const { readOnly, error, description: lock } = fieldProps(editor, "trusted");
  return (
    <Switch
      label={labels.trusted}
      description={
        <>
          {t.trustedHint}
          {lock}
        </>
      }
      error={error}
      disabled={readOnly}
      styles={{ label: { color: "var(--mantine-color-text)" } }}
      checked={editor.values.trusted}
      onChange={(event) => editor.change({ trusted: event.currentTarget.checked })}
    />
  );
}

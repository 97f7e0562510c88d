import { Group, Stack, Text } from "@mantine/core";
import { Download, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useQuery } from "urql";
import { readUncached } from "../../lib/client.ts";
import { saveFile } from "../../lib/save-file.ts";
import { useTexts } from "../../lib/texts.ts";
import { CodeInput } from "../../ui/code/CodeInput.tsx";
import type { CodeLanguage } from "../../ui/code/languages.ts";
import { notifyError } from "../../ui/problems.tsx";
import { ErrorState, LoadingState } from "../../ui/states.tsx";
import { blobOf, MOST_OPENED_BYTES, withText } from "./file-content.ts";
import { nameOf } from "./file-paths.ts";
import { fileTexts } from "./file-texts.ts";
import { type BundledFile, isUnsaved } from "./files.ts";
import { SkillFileBytesDocument, SkillFileDocument } from "./generated/graphql.ts";
import { IconButton } from "./IconButton.tsx";
import classes from "./skills.module.css";

interface ContentProps {
  /** Missing while the skill is new, when no file is stored either. */
  skillId: string | undefined;
  file: BundledFile;
  readOnly: boolean;
  onChange: (file: BundledFile) => void;
}

interface OpenFileProps extends ContentProps {
  onRename: () => void;
  onDelete: () => void;
}

export function OpenFile({ onRename, onDelete, ...props }: OpenFileProps): ReactNode {
  const t = useTexts(fileTexts);
  const { skillId, file, readOnly } = props;

  async function download(): Promise<void> {
    const name = nameOf(file.path);
    if (isUnsaved(file)) return saveFile(blobOf(file), name);
    const stored = { id: skillId!, hash: file.hash! };
    const { data, error } = await readUncached(SkillFileBytesDocument, stored);
    if (data) saveFile(blobOf(data.skillFile), name);
    notifyError(error);
  }

  return (
    <Stack gap={2} role="group" aria-label={file.path} className={classes.openFile}>
      <Group gap={2} wrap="nowrap">
        <Text size="sm" fw={500} flex={1} miw={0}>
          {file.path}
        </Text>
        <IconButton label={t.download} icon={Download} onClick={download} />
        {!readOnly && <IconButton label={t.rename} icon={Pencil} onClick={onRename} />}
        {!readOnly && <IconButton label={t.delete} icon={Trash2} onClick={onDelete} />}
      </Group>
      <Content {...props} />
    </Stack>
  );
}

function languageOf(path: string): CodeLanguage {
  if (/\.json$/i.test(path)) return "json";
  return /\.(md|markdown)$/i.test(path) ? "markdown" : "text";
}

/** Text is shown as its source, and nothing else is shown at all. */
function Content({ skillId = "", file, readOnly, onChange }: ContentProps): ReactNode {
  const t = useTexts(fileTexts);
  const { path, hash = "" } = file;
  const tooLarge = file.size > MOST_OPENED_BYTES && !(hash && isUnsaved(file));
  const [{ data, error, fetching }, retry] = useQuery({
    query: SkillFileDocument,
    variables: { id: skillId, hash },
    requestPolicy: "cache-first",
    pause: !hash || tooLarge,
  });
  const stored = hash && !fetching ? data?.skillFile.text : undefined;
  // A save gives the file a new hash. What was shown stays, with its caret, until that text is here.
  const [shown, setShown] = useState<string | null>();
  const text = file.text ?? (fetching ? shown : stored);
  if (text !== shown) setShown(text);

  if (!isUnsaved(file) && error) return <ErrorState error={error} onRetry={() => retry()} />;
  if (fetching && text === undefined) return <LoadingState />;
  if (tooLarge || typeof text !== "string") {
    return (
      <Text size="sm" c="dimmed" ta="center" py="lg">
        {tooLarge ? t.tooLarge : t.notText}
      </Text>
    );
  }

  function edit(typed: string): void {
    const edited = withText(file, typed);
    onChange(typed === stored ? { path, hash, size: edited.size } : edited);
  }

  return (
    <CodeInput
      label={t.content(path)}
      hideLabel
      language={languageOf(path)}
      minRows={readOnly ? 2 : 6}
      readOnly={readOnly}
      value={text}
      onChange={edit}
    />
  );
}

import { Button, FileButton, Group, Input, Paper, Stack, Text, TextInput } from "@mantine/core";
import { Plus, Search, Upload } from "lucide-react";
import { memo, type ReactNode, useMemo, useRef, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import { fieldProps } from "../../ui/editor/use-editor.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { withText } from "./file-content.ts";
import { folderOf } from "./file-paths.ts";
import { fileTexts } from "./file-texts.ts";
import { FileTree } from "./FileTree.tsx";
import { OpenFile } from "./OpenFile.tsx";
import { PathDialog } from "./PathDialog.tsx";
import type { ListProps } from "./SkillSections.tsx";
import { useFileActions } from "./use-file-actions.ts";

/** So few files are all in view, with no search. */
const few = 8;

/** Sorting a thousand paths again would slow the typing in every other field. */
const Tree = memo(FileTree);

export function FileBrowser({
  editor,
  latest,
  skillId,
}: ListProps & { skillId?: string }): ReactNode {
  const t = useTexts(fileTexts);
  const common = useTexts(commonTexts);
  const actions = useFileActions(latest);
  const [selected, setSelected] = useState("");
  const [search, setSearch] = useState("");
  const [asking, setAsking] = useState<"newFile" | "rename">();
  const [refusal, setRefusal] = useState<string>();
  const forgetUploads = useRef<() => void>(null);

  const { files } = editor.values;
  const { readOnly, error, description = t.hint } = fieldProps(editor, "files");
  const file = files.find(({ path }) => path === selected);
  const folder = files.some(({ path }) => path.startsWith(selected)) ? folderOf(selected) : "";
  const sought = search.trim().toLowerCase();
  const found = useMemo(
    () => files.filter(({ path }) => path.toLowerCase().includes(sought)),
    [files, sought],
  );

  function show(path: string): void {
    setSearch("");
    setRefusal(undefined);
    setSelected(path);
  }

  async function upload(uploads: File[]): Promise<void> {
    forgetUploads.current?.();
    const problem = await actions.upload(uploads, folder);
    if (problem) setRefusal(problem);
    else if (uploads[0]) show(folder + uploads[0].name);
  }

  function choose(path: string): void {
    if (asking === "newFile") actions.put(withText({ path }, ""));
    else if (file) actions.rename(file, path);
    show(path);
  }

  return (
    <Stack gap="xs">
      <Input.Description fz="xs">{description}</Input.Description>
      <Group gap={6}>
        {(files.length > few || search) && (
          <TextInput
            type="search"
            aria-label={t.find}
            placeholder={t.find}
            leftSection={<Search size={14} />}
            flex="1 1 160px"
            value={search}
            onChange={(event) => setSearch(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
        )}
        {!readOnly && (
          <>
            <Button variant="default" leftSection={<Plus />} onClick={() => setAsking("newFile")}>
              {t.newFile}
            </Button>
            <FileButton multiple resetRef={forgetUploads} onChange={upload}>
              {(trigger) => (
                <Button variant="default" leftSection={<Upload />} {...trigger}>
                  {t.upload}
                </Button>
              )}
            </FileButton>
          </>
        )}
      </Group>
      {(refusal || error) && (
        <Input.Error role="alert" fz="xs" tabIndex={-1} aria-invalid>
          {refusal || error}
        </Input.Error>
      )}
      {files.length > 0 && (
        <Paper withBorder style={{ overflow: "hidden" }}>
          {found.length > 0 ? (
            <Tree
              key={sought}
              files={found}
              unfolded={sought !== "" || files.length <= few}
              selected={selected}
              onSelect={setSelected}
            />
          ) : (
            <Text size="sm" c="dimmed" p="sm">
              {common.noMatch(search)}
            </Text>
          )}
          {file && (
            <OpenFile
              key={file.path}
              {...{ skillId, file, readOnly }}
              onChange={actions.put}
              onRename={() => setAsking("rename")}
              onDelete={() => actions.remove(file)}
            />
          )}
        </Paper>
      )}
      {asking && (
        <PathDialog
          title={t[asking]}
          submitLabel={asking === "rename" ? t.rename : t.create}
          initial={asking === "rename" ? selected : folder}
          others={asking === "rename" ? files.filter((other) => other !== file) : files}
          onChoose={choose}
          onClose={() => setAsking(undefined)}
        />
      )}
    </Stack>
  );
}

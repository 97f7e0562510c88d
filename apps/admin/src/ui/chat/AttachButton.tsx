import { ActionIcon, FileButton, Tooltip } from "@mantine/core";
import { Paperclip } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { useTexts } from "../../lib/texts.ts";
import { WindowDrop } from "../WindowDrop.tsx";
import { conversationTexts } from "./texts.ts";

/** Takes files that are chosen, or dropped anywhere in the window. */
export function AttachButton({ onFiles }: { onFiles: (files: Iterable<File>) => void }): ReactNode {
  const t = useTexts(conversationTexts);
  const reset = useRef<() => void>(null);

  function choose(files: File[]): void {
    onFiles(files);
    // Otherwise choosing the same file again would not count as a change.
    reset.current?.();
  }

  return (
    <>
      <FileButton multiple resetRef={reset} onChange={choose}>
        {(props) => (
          <Tooltip label={t.attach}>
            <ActionIcon {...props} size={30} c="dimmed" aria-label={t.attach}>
              <Paperclip />
            </ActionIcon>
          </Tooltip>
        )}
      </FileButton>
      <WindowDrop
        title={t.dropToAttach}
        hint={t.fileKinds}
        onDrop={({ files }) => onFiles(files)}
      />
    </>
  );
}

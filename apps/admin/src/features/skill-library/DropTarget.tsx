import { MAX_IMPORT_BYTES } from "@cadre/rules";
import { Portal, Text } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { useNavigate } from "@tanstack/react-router";
import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import { startImport } from "./import-job.ts";
import { importTexts } from "./import-texts.ts";
import classes from "./library.module.css";
import { droppedFiles } from "./picked-files.ts";

/** Makes the whole window take dropped skills. */
export function DropTarget(): ReactNode {
  const t = useTexts(importTexts);
  const navigate = useNavigate();
  // Moving from one element to the next enters the second before it leaves the first.
  const [depth, setDepth] = useState(0);

  function withFiles(handle: (files: DataTransfer) => void): (event: DragEvent) => void {
    return (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      handle(event.dataTransfer);
    };
  }

  function drop(files: DataTransfer): void {
    setDepth(0);
    startImport(droppedFiles(files));
    void navigate({ to: "/skills/import" });
  }

  useWindowEvent(
    "dragenter",
    withFiles(() => setDepth((old) => old + 1)),
  );
  useWindowEvent(
    "dragleave",
    withFiles(() => setDepth((old) => Math.max(0, old - 1))),
  );
  useWindowEvent(
    "dragover",
    withFiles((files) => (files.dropEffect = "copy")),
  );
  useWindowEvent("drop", withFiles(drop));

  if (depth === 0) return null;
  return (
    <Portal>
      <div className={classes.veil}>
        <Upload size={28} />
        <Text size="lg" fw={600}>
          {t.dropNow}
        </Text>
        <Text size="sm">{t.kinds(MAX_IMPORT_BYTES / 1e6)}</Text>
      </div>
    </Portal>
  );
}

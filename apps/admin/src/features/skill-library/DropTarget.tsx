import { MAX_IMPORT_BYTES } from "@cadre/rules";
import { useNavigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { WindowDrop } from "../../ui/WindowDrop.tsx";
import { startImport } from "./import-job.ts";
import { importTexts } from "./import-texts.ts";
import { droppedFiles } from "./picked-files.ts";

/** Makes the whole window take dropped skills. */
export function DropTarget(): ReactNode {
  const t = useTexts(importTexts);
  const navigate = useNavigate();

  function drop(files: DataTransfer): void {
    startImport(droppedFiles(files));
    void navigate({ to: "/skills/import" });
  }

  return <WindowDrop title={t.dropNow} hint={t.kinds(MAX_IMPORT_BYTES / 1e6)} onDrop={drop} />;
}

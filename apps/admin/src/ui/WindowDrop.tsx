import { Portal, Text } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import classes from "./WindowDrop.module.css";

interface WindowDropProps {
  title: string;
  hint: string;
  onDrop: (files: DataTransfer) => void;
}

/** Makes the whole window take dropped files. */
export function WindowDrop({ title, hint, onDrop }: WindowDropProps): ReactNode {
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
    onDrop(files);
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
          {title}
        </Text>
        <Text size="sm">{hint}</Text>
      </div>
    </Portal>
  );
}

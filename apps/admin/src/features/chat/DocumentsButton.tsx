import { Button } from "@mantine/core";
import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { chatTexts } from "./texts.ts";
import type { Documents } from "./use-documents.ts";

export function DocumentsButton({ documents }: { documents: Documents }): ReactNode {
  const t = useTexts(chatTexts);
  const { all, shown, viewer, close } = documents;
  if (all.length === 0) return null;
  return (
    <Button
      variant={shown ? "light" : "default"}
      size="xs"
      px={8}
      flex="none"
      aria-label={t.documentCount(all.length)}
      aria-expanded={Boolean(shown)}
      title={t.documents}
      leftSection={<FileText size={14} />}
      onClick={() => (shown ? close() : viewer.open(all.at(-1)!.title))}
    >
      {all.length}
    </Button>
  );
}

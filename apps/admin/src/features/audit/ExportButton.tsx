import { Button, Group, Progress, Text } from "@mantine/core";
import { Download } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { CombinedError } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { notify } from "../../ui/notify.tsx";
import { notifyError } from "../../ui/problems.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { type ExportProgress, exportParts, saveCsv, type Selection } from "./export.ts";
import { texts } from "./texts.ts";

export function ExportButton(selection: Selection): ReactNode {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const [progress, setProgress] = useState<ExportProgress>();
  const running = useRef<AbortController>(null);

  async function start(): Promise<void> {
    const { signal } = (running.current = new AbortController());
    setProgress({ done: 0, total: 0 });
    const parts = [];
    let count = 0;
    try {
      for await (const part of exportParts(selection)) {
        if (signal.aborted) return;
        parts.push(part.csv);
        count = part.done;
        setProgress(part);
      }
      saveCsv(parts);
      notify(t.exported(count));
    } catch (error) {
      if (signal.aborted) return;
      notifyError(error as CombinedError);
    }
    setProgress(undefined);
  }

  function cancel(): void {
    running.current?.abort();
    setProgress(undefined);
  }

  return (
    <Group gap="sm">
      {progress && (
        <div role="status">
          <Text size="xs" c="dimmed" miw={120}>
            {progress.total ? t.exporting(progress.done, progress.total) : t.preparing}
          </Text>
          <Progress
            aria-label={t.export}
            size="xs"
            value={(100 * progress.done) / (progress.total || 1)}
          />
        </div>
      )}
      <Button
        variant="default"
        leftSection={!progress && <Download size={14} />}
        onClick={progress ? cancel : start}
      >
        {progress ? common.cancel : t.export}
      </Button>
    </Group>
  );
}

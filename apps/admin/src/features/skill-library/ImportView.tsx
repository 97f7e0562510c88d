import { MAX_IMPORT_BYTES } from "@cadre/rules";
import { Alert, Button, Group, Paper, Progress, Stack, Text } from "@mantine/core";
import { useFileDialog } from "@mantine/hooks";
import { CircleAlert, FileUp, FolderUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { ErrorMessage } from "../../ui/problems.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { DropTarget } from "./DropTarget.tsx";
import {
  type Failure,
  type Progress as ImportProgress,
  retryFailure,
  startImport,
  useImportJob,
} from "./import-job.ts";
import { importTexts } from "./import-texts.ts";
import { ImportReport } from "./ImportReport.tsx";
import classes from "./library.module.css";
import { chosenFiles } from "./picked-files.ts";
import { SubPage } from "./SubPage.tsx";

const megabytes = (bytes: number): number => Math.ceil(bytes / 1e6);

export function ImportView(): ReactNode {
  const t = useTexts(importTexts);
  const { progress, report } = useImportJob();
  const hasReport = report && report.entries.length + report.problems.length > 0;
  return (
    <SubPage title={t.title} description={t.intro}>
      <DropTarget />
      <Stack>
        <Chooser compact={Boolean(progress ?? report)} />
        {progress && <Uploading {...progress} />}
        {report?.failures.map((failure, index) => (
          <Refusal key={index} failure={failure} />
        ))}
        {hasReport && !progress && <ImportReport report={report} />}
      </Stack>
    </SubPage>
  );
}

function Chooser({ compact }: { compact: boolean }): ReactNode {
  const t = useTexts(importTexts);
  const choosing = {
    onChange: (files: FileList | null) => files && startImport(chosenFiles([...files])),
  };
  const files = useFileDialog({ ...choosing, accept: ".md,.zip" });
  const folder = useFileDialog({ ...choosing, directory: true });
  return (
    <div className={classes.chooser} data-compact={compact || undefined}>
      <div>
        <Text size={compact ? "sm" : "md"} fw={600}>
          {t.dropHere}
        </Text>
        <Text size="sm" c="dimmed">
          {t.kinds(megabytes(MAX_IMPORT_BYTES))}
        </Text>
      </div>
      <Group gap="xs" justify="center">
        <Button
          variant={compact ? "default" : "filled"}
          leftSection={<FileUp />}
          onClick={files.open}
        >
          {t.chooseFiles}
        </Button>
        <Button variant="default" leftSection={<FolderUp />} onClick={folder.open}>
          {t.chooseFolder}
        </Button>
      </Group>
    </div>
  );
}

function Uploading({ current, sent, cancel }: ImportProgress): ReactNode {
  const t = useTexts(importTexts);
  const common = useTexts(commonTexts);
  const arrived = sent === 1;
  const step = current ? (arrived ? t.importing : t.uploading)(current.name) : t.listing;
  return (
    <Paper withBorder p="md">
      <Group gap="xs" wrap="nowrap" mb="xs">
        <Text role="status" size="sm" fw={500} truncate>
          {step}
        </Text>
        <Text size="sm" c="dimmed" flex="1 0 auto">
          {current && current.count > 1 && t.place(current.place, current.count)}
        </Text>
        {/* What has arrived is imported either way. */}
        <Button variant="default" size="xs" flex="none" disabled={arrived} onClick={cancel}>
          {common.cancel}
        </Button>
      </Group>
      <Progress
        aria-label={t.progress}
        size="sm"
        value={Math.floor(100 * sent)}
        animated={arrived}
      />
    </Paper>
  );
}

function Refusal({ failure }: { failure: Failure }): ReactNode {
  const t = useTexts(importTexts);
  const common = useTexts(commonTexts);
  const { upload, cause } = failure;
  const mayPass = cause === "cancelled" || (typeof cause === "object" && cause.networkError);

  function why(): ReactNode {
    if (cause === "tooLarge")
      return t.tooLarge(megabytes(upload!.size), megabytes(MAX_IMPORT_BYTES));
    return typeof cause === "string" ? t[cause] : <ErrorMessage error={cause} />;
  }

  return (
    <Alert
      color={cause === "cancelled" ? "gray" : "red"}
      icon={<CircleAlert />}
      title={upload ? t.notImported(upload.name) : t.nothingImported}
    >
      <Group justify="space-between" gap="xs">
        {why()}
        {mayPass && (
          <Button variant="default" size="xs" onClick={() => retryFailure(failure)}>
            {common.retry}
          </Button>
        )}
      </Group>
    </Alert>
  );
}

import { Badge, Box, Button, Group, SegmentedControl, Stack, Text, TextInput } from "@mantine/core";
import { Link, useNavigate } from "@tanstack/react-router";
import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import list from "../../ui/list.module.css";
import { Section } from "../../ui/Page.tsx";
import { Pager, pageSize } from "../../ui/PagedList.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { dismissReport, type Report } from "./import-job.ts";
import { importTexts } from "./import-texts.ts";

type Entry = Report["entries"][number];
type Problem = Report["problems"][number];

const outcomeColors = { CREATED: "green", UPDATED: "iris", UNCHANGED: "gray" };
const parts = ["cameIn", "adjusted", "skipped"] as const;

function wordsOf(row: Entry | Problem): string {
  const words = "skill" in row ? [row.skill.name, row.license] : [row.message];
  return [row.path, ...words].join(" ").toLowerCase();
}

export function ImportReport({ report: { entries, problems } }: { report: Report }): ReactNode {
  const t = useTexts(importTexts);
  const common = useTexts(commonTexts);
  const navigate = useNavigate();
  const withOutcome = (wanted: Entry["outcome"]): Entry[] =>
    entries.filter(({ outcome }) => outcome === wanted);
  const created = withOutcome("CREATED");
  const updated = withOutcome("UPDATED");
  const unchanged = withOutcome("UNCHANGED");
  const rowsOf: Record<(typeof parts)[number], (Entry | Problem)[]> = {
    cameIn: [...created, ...updated, ...unchanged],
    adjusted: problems.filter(({ skipped }) => !skipped),
    skipped: problems.filter(({ skipped }) => skipped),
  };

  const firstPart = parts.find((name) => rowsOf[name].length > 0)!;
  const [view, setView] = useState({ part: firstPart, search: "", page: 0 });
  const { part, search, page } = view;
  const wanted = search.trim().toLowerCase();
  const found = rowsOf[part].filter((row) => wordsOf(row).includes(wanted));
  const shown = found.slice(page * pageSize, (page + 1) * pageSize);

  async function finish(): Promise<void> {
    await navigate({ to: "/skills" });
    dismissReport();
  }

  const counts = [created.length, updated.length, unchanged.length, rowsOf.skipped.length] as const;
  return (
    <Section
      title={t.report}
      description={
        <span role="status">
          {t.summary(...counts)}
          {rowsOf.adjusted.length > 0 && t.adjustments(rowsOf.adjusted.length)}
        </span>
      }
      actions={<Button onClick={finish}>{common.done}</Button>}
    >
      <Stack gap="sm">
        <Group gap="xs" justify="space-between">
          <SegmentedControl
            aria-label={t.part}
            value={part}
            data={parts.map((name) => ({
              value: name,
              label: `${t.parts[name]} (${rowsOf[name].length})`,
            }))}
            onChange={(next) => setView({ part: next, search, page: 0 })}
          />
          <TextInput
            type="search"
            aria-label={t.searchReport}
            placeholder={t.searchReport}
            leftSection={<Search />}
            flex="1 1 140px"
            maw={340}
            value={search}
            onChange={(event) => setView({ part, search: event.currentTarget.value, page: 0 })}
          />
        </Group>
        {shown.length === 0 ? (
          <Text size="sm" c="dimmed" ta="center" py="xl">
            {wanted ? common.noMatch(search) : t.emptyParts[part]}
          </Text>
        ) : (
          <ul className={list.rows}>
            {shown.map((row, index) => (
              <li key={index} className={list.row}>
                {"skill" in row ? <EntryCells {...row} /> : <ProblemCells {...row} />}
              </li>
            ))}
          </ul>
        )}
        <Pager
          page={page}
          shown={shown.length}
          total={found.length}
          hasNext={(page + 1) * pageSize < found.length}
          onTurn={(next) => setView({ part, search, page: next })}
        />
      </Stack>
    </Section>
  );
}

function EntryCells({ skill, path, license, outcome }: Entry): ReactNode {
  const t = useTexts(importTexts);
  return (
    <>
      <Group flex={1} miw={0} gap="0 var(--mantine-spacing-md)">
        <Box flex="3 1 240px" miw={0}>
          <Link to="/skills/$id" params={{ id: skill.id }} className={list.link}>
            {skill.name}
          </Link>
          <Text size="xs" c="dimmed" truncate>
            {path}
          </Text>
        </Box>
        <Text size="xs" c="dimmed" flex="2 1 160px" lineClamp={2}>
          {license ? t.license(license) : t.noLicense}
        </Text>
      </Group>
      <Group w={76} justify="flex-end">
        <Badge color={outcomeColors[outcome]}>{t.outcomes[outcome]}</Badge>
      </Group>
    </>
  );
}

function ProblemCells({ path, message }: Problem): ReactNode {
  return (
    <div>
      <Text size="sm">{message}</Text>
      <Text size="xs" c="dimmed">
        {path}
      </Text>
    </div>
  );
}

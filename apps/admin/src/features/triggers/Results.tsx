import { Alert, Divider, Stack, Table, Text } from "@mantine/core";
import { sameValue } from "@cadre/rules";
import { CircleAlert, Info } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { SIDES } from "./cases.ts";
import type { ScoreFragment } from "./generated/graphql.ts";
import { type Column, Outcomes } from "./Outcomes.tsx";
import { texts } from "./texts.ts";
import classes from "./triggers.module.css";
import type { Findings, TestInput } from "./use-test.ts";

interface ResultsProps {
  findings: Findings;
  /** What a test would be given now. */
  current: TestInput;
  running: boolean;
}

export function Results({ findings, current, running }: ResultsProps): ReactNode {
  const t = useTexts(texts);
  const { input, progress, trials } = findings;
  const { model, done, total } = progress;

  // Taking description B swaps the two, and their results go with them.
  const inOrder = sameValue(input.descriptions, current.descriptions);
  const swapped = !inOrder && sameValue(input.descriptions.toReversed(), current.descriptions);
  const columns = input.descriptions.map((_text, place) => ({
    letter: "AB"[place]!,
    index: swapped ? 1 - place : place,
  }));
  const isStale = !(inOrder || swapped) || !sameValue(input.cases, current.cases);

  const failures = trials.filter(({ outcome }) => outcome === "FAILED");
  const notes = [
    model.rehearsal && t.rehearsal,
    !progress.describedInRuns && t.notDescribed,
    isStale && t.stale,
  ].filter((note) => note !== false);
  const ended = done === total ? t.finished : t.stopped(done, total);
  return (
    <>
      <Divider />
      <Text role="status" size="xs" c="dimmed">
        {running ? t.running : ended} · {model.reference} · {t.rivals(progress.rivalCount)}
      </Text>
      {notes.length > 0 && (
        <Alert role="note" color="yellow" icon={<Info />}>
          <Stack gap={4}>
            {notes.map((note) => (
              <div key={note}>{note}</div>
            ))}
          </Stack>
        </Alert>
      )}
      {failures.length > 0 && (
        <Alert color="red" icon={<CircleAlert />}>
          {t.failures(failures.length)} {failures.at(-1)!.problem}
        </Alert>
      )}
      <HitRates scores={progress.scores} columns={columns} />
      <Outcomes findings={findings} columns={columns} />
    </>
  );
}

function HitRates({ scores, columns }: { scores: ScoreFragment[]; columns: Column[] }): ReactNode {
  const t = useTexts(texts);
  return (
    <Table aria-label={t.hitRates} layout="fixed" className={classes.table}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t.hitRates}</Table.Th>
          {columns.map(({ letter }) => (
            <Table.Th key={letter}>{t.description(letter)}</Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {SIDES.map((side) => (
          <Table.Tr key={side}>
            <Table.Th scope="row">
              <Text size="sm" fw={500} c="var(--mantine-color-text)">
                {t[side]}
              </Text>
              <Text size="xs">{t.aims[side]}</Text>
            </Table.Th>
            {columns.map(({ letter, index }) => {
              const { picked, answered } = scores[index]![side];
              return (
                <Table.Td key={letter}>
                  <div className={classes.rate}>
                    {answered === 0 ? "–" : `${Math.round((100 * picked) / answered)}%`}
                  </div>
                  <Text size="xs" c="dimmed">
                    {answered > 0 && t.doneOf(picked, answered)}
                  </Text>
                </Table.Td>
              );
            })}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

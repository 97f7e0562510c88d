import { Badge, Checkbox, Group, Table, Text } from "@mantine/core";
import { Check, CircleAlert, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import { SIDES } from "./cases.ts";
import type { TrialFragment } from "./generated/graphql.ts";
import { texts } from "./texts.ts";
import classes from "./triggers.module.css";
import type { Findings } from "./use-test.ts";

export interface Column {
  letter: string;
  /** Which of the test's descriptions it shows. */
  index: number;
}

interface Tally {
  picked: number;
  answered: number;
  wrong: number;
  failed: number;
  otherSkills: string[];
}

function tally(trials: TrialFragment[], shouldPick: boolean): Tally {
  const picked = trials.filter(({ outcome }) => outcome === "PICKED").length;
  const failed = trials.filter(({ outcome }) => outcome === "FAILED").length;
  const answered = trials.length - failed;
  const otherSkills = [...new Set(trials.flatMap((trial) => trial.otherSkills))];
  return { picked, answered, failed, otherSkills, wrong: shouldPick ? answered - picked : picked };
}

function disagree([a, b]: Tally[]): boolean {
  if (!a?.answered || !b?.answered) return false;
  return a.picked / a.answered !== b.picked / b.answered;
}

interface OutcomesProps {
  findings: Findings;
  columns: Column[];
}

export function Outcomes({ findings: { input, trials }, columns }: OutcomesProps): ReactNode {
  const t = useTexts(texts);
  const [onlyProblems, setOnlyProblems] = useState(false);
  const byCase = Map.groupBy(trials, ({ caseIndex }) => caseIndex);
  const rows = input.cases.map((testCase, caseIndex) => {
    const own = byCase.get(caseIndex) ?? [];
    const tallies = columns.map(({ index }) =>
      tally(
        own.filter(({ descriptionIndex }) => descriptionIndex === index),
        testCase.shouldPick,
      ),
    );
    return { ...testCase, tallies };
  });
  const problems = rows.filter(({ tallies }) => tallies.some((it) => it.wrong + it.failed > 0));

  return (
    <>
      <Checkbox
        size="xs"
        label={t.onlyProblems(problems.length)}
        checked={onlyProblems}
        onChange={(event) => setOnlyProblems(event.currentTarget.checked)}
      />
      {SIDES.map((side) => {
        const shown = (onlyProblems ? problems : rows).filter(
          ({ shouldPick }) => shouldPick === (side === "shouldPick"),
        );
        if (shown.length === 0) return null;
        return (
          <Table key={side} aria-label={t[side]} layout="fixed" className={classes.table}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{t[side]}</Table.Th>
                {columns.map(({ letter }) => (
                  <Table.Th key={letter}>{letter}</Table.Th>
                ))}
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {shown.map(({ request, tallies }) => (
                <Table.Tr key={request}>
                  <Table.Td>
                    <Group gap="2px 8px">
                      <Text size="sm" lineClamp={3} title={request}>
                        {request}
                      </Text>
                      {disagree(tallies) && <Badge color="yellow">{t.disagree}</Badge>}
                    </Group>
                  </Table.Td>
                  {tallies.map((it, place) => (
                    <Table.Td key={columns[place]!.letter}>
                      <Outcome {...it} />
                    </Table.Td>
                  ))}
                </Table.Tr>
              ))}
            </Table.Tbody>
          </Table>
        );
      })}
    </>
  );
}

function Outcome({ picked, answered, wrong, failed, otherSkills }: Tally): ReactNode {
  const t = useTexts(texts);
  if (answered + failed === 0)
    return (
      <Text size="sm" c="dimmed">
        –
      </Text>
    );
  const Mark = wrong > 0 ? X : Check;
  const once = picked > 0 ? t.picked : t.notPicked;
  return (
    <>
      {answered > 0 && (
        <Group className={classes.mark} c={wrong > 0 ? "red" : "green"}>
          <Mark size={14} role="img" aria-label={wrong > 0 ? t.wrong : t.right} />
          {answered === 1 ? once : t.pickedOf(picked, answered)}
        </Group>
      )}
      {failed > 0 && (
        <Group className={classes.mark} c="dimmed">
          <CircleAlert size={14} />
          {t.failed(failed)}
        </Group>
      )}
      {otherSkills.length > 0 && (
        <Text size="xs" c="dimmed">
          {t.chose(otherSkills)}
        </Text>
      )}
    </>
  );
}

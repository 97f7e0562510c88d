import { Anchor, Badge, Group } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { AgentSummary } from "../../ui/AgentSummary.tsx";
import { TextLink } from "../../ui/links.tsx";
import list from "../../ui/list.module.css";
import { fieldNames } from "../../ui/shareable/field-names.ts";
import type { NamedFragment, SubagentCardFragment } from "./generated/graphql.ts";
import classes from "./subagents.module.css";
import { texts } from "./texts.ts";

const SHOWN_AT_FIRST = 12;

export function SubagentRow({ subagent }: { subagent: SubagentCardFragment }): ReactNode {
  const t = useTexts(texts);
  const labels = useTexts(fieldNames);
  const { agent, callers, hiddenCallerCount, moreCallerCount } = subagent;
  const { skills, tools, missingTools, hiddenSkillCount, hiddenToolCount } = agent.effective;
  const pinned = tools.filter(({ source }) => source);
  const builtIn = tools.filter(({ source }) => !source);
  const onDemand = agent.effective.onDemandToolCount - pinned.length - hiddenToolCount;
  const counted = (count: number, say: (count: number) => string): string[] =>
    count > 0 ? [say(count)] : [];

  return (
    <li className={`${list.row} ${classes.row}`}>
      <Group gap={12} wrap="nowrap" pos="relative">
        <AgentSummary agent={agent} />
        {!agent.enabled && <Badge color="yellow">{t.disabled}</Badge>}
      </Group>
      <dl className={classes.facts}>
        <Fact
          label={t.calledBy}
          notes={[...counted(moreCallerCount, t.more), ...counted(hiddenCallerCount, t.hidden)]}
        >
          {callers.map(({ id, name }) => (
            <TextLink key={id} to="/agents/$id" params={{ id }} inherit>
              {name}
            </TextLink>
          ))}
        </Fact>
        <Fact label={labels.skills} notes={counted(hiddenSkillCount, t.hidden)}>
          {skills.map((skill) => (
            <SkillLink key={skill.id} skill={skill} />
          ))}
        </Fact>
        <Fact
          label={labels.tools}
          notes={[...counted(onDemand, t.onDemand), ...counted(hiddenToolCount, t.hidden)]}
        >
          {[...pinned, ...builtIn].map(({ id, name, source }) => (
            <span key={id}>{source ? `${source} / ${name}` : name}</span>
          ))}
        </Fact>
        {missingTools.length > 0 && (
          <Fact label={t.missingTools} notes={[]}>
            {missingTools.map(({ skill, tools: lacked, leftOut }) => (
              <span key={skill.id} className={classes.missing}>
                <SkillLink skill={skill} /> {(leftOut ? t.leftOutFor : t.lacks)(lacked.join(", "))}
              </span>
            ))}
          </Fact>
        )}
      </dl>
    </li>
  );
}

function SkillLink({ skill: { id, name } }: { skill: NamedFragment }): ReactNode {
  if (!useViewer().has("skill:read")) return <span>{name}</span>;
  return (
    <TextLink to="/skills/$id" params={{ id }} inherit>
      {name}
    </TextLink>
  );
}

interface FactProps {
  label: string;
  /** Counts of what is not named. */
  notes: string[];
  children: ReactNode[];
}

function Fact({ label, notes, children }: FactProps): ReactNode {
  const t = useTexts(texts);
  const [whole, setWhole] = useState(false);
  const shown = whole ? children : children.slice(0, SHOWN_AT_FIRST);
  const isEmpty = children.length + notes.length === 0;
  return (
    <>
      <dt>{label}</dt>
      <dd>
        {shown}
        {shown.length < children.length && (
          <Anchor
            component="button"
            c="dimmed"
            underline="always"
            inherit
            onClick={() => setWhole(true)}
          >
            {t.showMore(children.length - shown.length)}
          </Anchor>
        )}
        {(isEmpty ? [t.nothing] : notes).map((note) => (
          <span key={note} className={classes.note}>
            {note}
          </span>
        ))}
      </dd>
    </>
  );
}

import { Badge, Text } from "@mantine/core";
import { Paperclip, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import type { SkillCardFragment } from "./generated/graphql.ts";
import classes from "./library.module.css";
import { texts } from "./texts.ts";

type Skill<Field extends keyof SkillCardFragment> = { skill: Pick<SkillCardFragment, Field> };

/** The name for people, and beside it the one that a model calls. */
export function SkillName({ skill }: Skill<"name" | "displayName">): ReactNode {
  const { name, displayName } = skill;
  if (!displayName || displayName === name) return name;
  return (
    <>
      {displayName} <span className={classes.name}>{name}</span>
    </>
  );
}

export function Description({ skill }: Skill<"description">): ReactNode {
  return (
    <Text size="sm" c="dimmed" lineClamp={2} mih="2lh">
      {skill.description}
    </Text>
  );
}

export function Traits({ skill }: Skill<"category" | "enforcement" | "resourceCount">): ReactNode {
  const t = useTexts(texts);
  return (
    <>
      {skill.category && <Badge maw={140}>{skill.category}</Badge>}
      {skill.enforcement === "STRICT" && (
        <Badge leftSection={<ShieldCheck size={11} />}>{t.strict}</Badge>
      )}
      {skill.resourceCount > 0 && (
        <Badge leftSection={<Paperclip size={11} />}>{t.resources(skill.resourceCount)}</Badge>
      )}
    </>
  );
}

import { Group } from "@mantine/core";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import list from "../../ui/list.module.css";
import { Byline, VisibilityBadge } from "../../ui/shareable/controls.tsx";
import { Description, SkillName, Traits } from "./card-parts.tsx";
import type { SkillCardFragment } from "./generated/graphql.ts";

interface SkillCardProps {
  skill: SkillCardFragment;
  corner: ReactNode;
  actions: ReactNode;
  /** Sits under the badges. */
  children?: ReactNode;
}

export function SkillCard({ skill, corner, actions, children }: SkillCardProps): ReactNode {
  return (
    <li className={list.card}>
      <Group justify="space-between" gap="sm" wrap="nowrap">
        <Link to="/skills/$id" params={{ id: skill.id }} className={list.link}>
          <SkillName skill={skill} />
        </Link>
        {corner}
      </Group>
      <Description skill={skill} />
      <Group gap={4} mt={2}>
        <VisibilityBadge thing={skill} />
        <Traits skill={skill} />
      </Group>
      {children}
      <Group gap="xs" wrap="nowrap" mih={28} mt="auto">
        <Byline thing={skill} />
        <Group gap={2} ml="auto" mr={-6} flex="none">
          {actions}
        </Group>
      </Group>
    </li>
  );
}

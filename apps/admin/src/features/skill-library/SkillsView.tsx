import { Group, Text } from "@mantine/core";
import { Link } from "@tanstack/react-router";
import { BookOpenText, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { ButtonLink } from "../../ui/links.tsx";
import list from "../../ui/list.module.css";
import { Page } from "../../ui/Page.tsx";
import { PagedList } from "../../ui/PagedList.tsx";
import {
  Byline,
  EnabledSwitch,
  type ThingProps,
  VisibilityBadge,
} from "../../ui/shareable/controls.tsx";
import { ThingActions } from "../../ui/shareable/ThingActions.tsx";
import { EmptyTrash, TrashFilter, useInTrash } from "../../ui/shareable/trash.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { SkillsDocument } from "./generated/graphql.ts";
import { texts } from "./texts.ts";

export function SkillsView(): ReactNode {
  const t = useTexts(texts);
  const canCreate = useViewer().has("skill:create");
  const trashed = useInTrash();
  const writeFirst = canCreate && (
    <ButtonLink to="/skills/new" variant="default">
      {t.writeFirst}
    </ButtonLink>
  );
  const none = (
    <EmptyState icon={BookOpenText} title={t.none} description={t.noneHint} action={writeFirst} />
  );
  return (
    <Page
      title={t.skills}
      description={t.intro}
      actions={
        canCreate && (
          <ButtonLink to="/skills/new" leftSection={<Plus />}>
            {t.newSkill}
          </ButtonLink>
        )
      }
    >
      <PagedList
        query={SkillsDocument}
        variables={{ trashed }}
        select={(data) => data.skills}
        searchLabel={t.search}
        toolbar={<TrashFilter />}
        empty={trashed ? <EmptyTrash /> : none}
      >
        {(skills) => (
          <ul className={list.cards}>
            {skills.map((skill) => (
              <SkillCard key={skill.id} thing={skill} />
            ))}
          </ul>
        )}
      </PagedList>
    </Page>
  );
}

function SkillCard({ thing }: ThingProps): ReactNode {
  return (
    <li className={list.card}>
      <Group justify="space-between" gap="sm" wrap="nowrap">
        <Link to="/skills/$id" params={{ id: thing.id }} className={list.link}>
          {thing.name}
        </Link>
        <EnabledSwitch thing={thing} />
      </Group>
      <Text size="sm" c="dimmed" lineClamp={2} mih="2lh">
        {thing.description}
      </Text>
      <Group gap="xs" wrap="nowrap" mih={28} mt="auto">
        <VisibilityBadge thing={thing} />
        <Byline thing={thing} />
        <Group ml="auto" mr={-6} flex="none">
          <ThingActions thing={thing} />
        </Group>
      </Group>
    </li>
  );
}

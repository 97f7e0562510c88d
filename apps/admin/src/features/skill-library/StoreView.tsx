import { Badge, Group } from "@mantine/core";
import { useSearch } from "@tanstack/react-router";
import { Check, Store } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import list from "../../ui/list.module.css";
import { PagedList } from "../../ui/PagedList.tsx";
import { InstallButton } from "../../ui/skills/InstallButton.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { CategoryFilter, ChoiceFilter, NothingPasses } from "./filters.tsx";
import { SkillStoreDocument } from "./generated/graphql.ts";
import type { StoreSearch } from "./search.ts";
import { SkillCard } from "./SkillCard.tsx";
import { SubPage } from "./SubPage.tsx";
import { texts } from "./texts.ts";
import { useFilters } from "./use-filters.ts";

export function StoreView(): ReactNode {
  const t = useTexts(texts);
  const search: StoreSearch = useSearch({ from: "/shell/skills/store" });
  const { change, text } = useFilters(search);
  const { category, show } = search;

  const filters = (
    <Group gap="xs">
      <CategoryFilter value={category} onChange={(value) => change({ category: value })} />
      <ChoiceFilter
        label={t.installation}
        any={t.anyInstallation}
        choices={{ installed: t.installed, available: t.notInstalled }}
        value={show}
        onChange={(value) => change({ show: value })}
      />
    </Group>
  );
  const none = <EmptyState icon={Store} title={t.emptyStore} description={t.emptyStoreHint} />;
  const installed = (
    <Badge color="green" leftSection={<Check size={11} />}>
      {t.installed}
    </Badge>
  );
  return (
    <SubPage title={t.storeTitle} description={t.storeIntro}>
      <PagedList
        query={SkillStoreDocument}
        variables={{ category, installed: show && show === "installed" }}
        select={(data) => data.skillStore}
        searchLabel={t.searchStore}
        search={text}
        toolbar={filters}
        empty={category || show ? <NothingPasses /> : none}
      >
        {(skills) => (
          <ul className={list.cards}>
            {skills.map((skill) => (
              <SkillCard
                key={skill.id}
                skill={skill}
                corner={skill.installed && installed}
                actions={<InstallButton skill={skill} size="xs" />}
              />
            ))}
          </ul>
        )}
      </PagedList>
    </SubPage>
  );
}

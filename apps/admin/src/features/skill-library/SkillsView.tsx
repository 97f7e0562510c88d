import { Button, Group } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useSearch } from "@tanstack/react-router";
import { BookOpenText, Download, LayoutTemplate, Plus, Store, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { ButtonLink } from "../../ui/links.tsx";
import list from "../../ui/list.module.css";
import { Page } from "../../ui/Page.tsx";
import { PagedList } from "../../ui/PagedList.tsx";
import { EmptyTrash, TrashFilter } from "../../ui/shareable/trash.tsx";
import { useExportSkills } from "../../ui/skills/use-export.ts";
import { EmptyState } from "../../ui/states.tsx";
import { DropTarget } from "./DropTarget.tsx";
import { NothingPasses } from "./filters.tsx";
import { OwnSkillCountDocument, SkillsDocument } from "./generated/graphql.ts";
import { LibraryCard } from "./LibraryCard.tsx";
import { LibraryFilters } from "./LibraryFilters.tsx";
import type { LibrarySearch } from "./search.ts";
import { texts } from "./texts.ts";
import { useFilters } from "./use-filters.ts";

export function SkillsView(): ReactNode {
  const t = useTexts(texts);
  const canCreate = useViewer().has("skill:create");
  const search: LibrarySearch = useSearch({ from: "/shell/skills" });
  const { change, text } = useFilters(search);
  const filter = {
    category: search.category,
    visibility: search.visibility,
    enabled: search.state && search.state === "on",
    enforcement: search.strict && ("STRICT" as const),
    mine: search.mine,
  };
  const isFiltered = Object.values(filter).some((value) => value !== undefined);
  const [unfolded, fold] = useDisclosure(isFiltered || Boolean(search.agent));

  function empty(): ReactNode {
    if (isFiltered) return <NothingPasses />;
    if (search.trash) return <EmptyTrash />;
    const action = canCreate && <FirstSteps />;
    return (
      <EmptyState icon={BookOpenText} title={t.none} description={t.noneHint} action={action} />
    );
  }

  const actions = (
    <>
      <ButtonLink to="/skills/store" flex="auto" variant="default" leftSection={<Store />}>
        {t.store}
      </ButtonLink>
      {canCreate && (
        <>
          <OtherWaysIn />
          <ButtonLink to="/skills/new" flex="auto" leftSection={<Plus />}>
            {t.newSkill}
          </ButtonLink>
        </>
      )}
    </>
  );
  const toolbar = (
    <Group gap="xs">
      {!search.trash && (
        <Button variant="default" hiddenFrom="sm" aria-expanded={unfolded} onClick={fold.toggle}>
          {t.filters}
        </Button>
      )}
      <ExportOwn />
      <TrashFilter />
    </Group>
  );
  return (
    <Page title={t.skills} description={t.intro} actions={actions}>
      {canCreate && <DropTarget />}
      <PagedList
        query={SkillsDocument}
        variables={{ ...filter, trashed: search.trash ?? false, agentId: search.agent }}
        select={(data) => data.skills}
        searchLabel={t.search}
        search={text}
        toolbar={toolbar}
        filters={
          !search.trash && <LibraryFilters search={search} folded={!unfolded} onChange={change} />
        }
        empty={empty()}
      >
        {(skills) => (
          <ul className={list.cards}>
            {skills.map((skill) => (
              <LibraryCard key={skill.id} skill={skill} />
            ))}
          </ul>
        )}
      </PagedList>
    </Page>
  );
}

function OtherWaysIn(): ReactNode {
  const t = useTexts(texts);
  return (
    <>
      <ButtonLink
        to="/skills/templates"
        flex="auto"
        variant="default"
        leftSection={<LayoutTemplate />}
      >
        {t.fromTemplate}
      </ButtonLink>
      <ButtonLink to="/skills/import" flex="auto" variant="default" leftSection={<Upload />}>
        {t.import}
      </ButtonLink>
    </>
  );
}

function FirstSteps(): ReactNode {
  const t = useTexts(texts);
  return (
    <Group gap="xs" justify="center">
      <ButtonLink to="/skills/new" flex="auto" variant="default" leftSection={<Plus />}>
        {t.newSkill}
      </ButtonLink>
      <OtherWaysIn />
    </Group>
  );
}

function ExportOwn(): ReactNode {
  const t = useTexts(texts);
  const exportSkills = useExportSkills();
  const [{ data }] = useQuery({ query: OwnSkillCountDocument });
  const [busy, setBusy] = useState(false);
  if (!data?.skills.totalCount) return null;

  async function run(): Promise<void> {
    setBusy(true);
    await exportSkills();
    setBusy(false);
  }

  return (
    <Button variant="subtle" color="gray" leftSection={<Download />} loading={busy} onClick={run}>
      {t.exportOwn}
    </Button>
  );
}

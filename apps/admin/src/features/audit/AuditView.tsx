import { Button } from "@mantine/core";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { Page } from "../../ui/Page.tsx";
import { PagedList } from "../../ui/PagedList.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { EntryTable } from "./EntryTable.tsx";
import { ExportButton } from "./ExportButton.tsx";
import { Filters } from "./Filters.tsx";
import { AuditEntriesDocument } from "./generated/graphql.ts";
import { type AuditSearch, filterOf } from "./search.ts";
import { texts } from "./texts.ts";

export function AuditView(): ReactNode {
  const t = useTexts(texts);
  const search: AuditSearch = useSearch({ from: "/shell/audit" });
  const navigate = useNavigate({ from: "/audit" });
  const filter = filterOf(search);

  function change(changes: AuditSearch): void {
    void navigate({
      search: (old: AuditSearch) => ({ ...old, ...changes }),
      replace: true,
      resetScroll: false,
    });
  }

  const clear = Object.values(search).some(Boolean) && (
    <Button variant="subtle" color="gray" onClick={() => navigate({ search: {} })}>
      {t.clearFilters}
    </Button>
  );
  return (
    <Page
      title={t.title}
      description={t.description}
      actions={<ExportButton filter={filter} search={search.q} />}
    >
      <PagedList
        query={AuditEntriesDocument}
        variables={{ filter }}
        select={(data) => data.auditEntries}
        searchLabel={t.search}
        search={{ value: search.q ?? "", onChange: (q) => change({ q: q || undefined }) }}
        toolbar={clear}
        filters={<Filters search={search} onChange={change} />}
        empty={<EmptyState icon={ScrollText} title={t.nothing} description={t.nothingHint} />}
      >
        {(entries) => <EntryTable entries={entries} onPerson={(person) => change({ person })} />}
      </PagedList>
    </Page>
  );
}

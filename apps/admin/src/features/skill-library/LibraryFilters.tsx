import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { shareableTexts } from "../../ui/shareable/texts.ts";
import { AgentFilter } from "./AgentFilter.tsx";
import { CategoryFilter, ChoiceFilter, ToggleFilter } from "./filters.tsx";
import classes from "./library.module.css";
import type { LibrarySearch } from "./search.ts";
import { texts } from "./texts.ts";

interface LibraryFiltersProps {
  search: LibrarySearch;
  /** Hides them where the screen is narrow. */
  folded: boolean;
  onChange: (changes: LibrarySearch) => void;
}

export function LibraryFilters({ search, folded, onChange }: LibraryFiltersProps): ReactNode {
  const t = useTexts(texts);
  const shared = useTexts(shareableTexts);
  return (
    <Group
      gap="xs"
      role="group"
      aria-label={t.filters}
      className={folded ? classes.folded : undefined}
    >
      <CategoryFilter value={search.category} onChange={(category) => onChange({ category })} />
      <ChoiceFilter
        label={t.visibility}
        any={t.anyVisibility}
        choices={shared.visibilities}
        value={search.visibility}
        onChange={(visibility) => onChange({ visibility })}
      />
      <ChoiceFilter
        label={t.state}
        any={t.anyState}
        choices={{ on: shared.enabled, off: shared.disabled }}
        value={search.state}
        onChange={(state) => onChange({ state })}
      />
      <ToggleFilter
        label={t.strict}
        value={search.strict}
        onChange={(strict) => onChange({ strict })}
      />
      <ToggleFilter label={t.mine} value={search.mine} onChange={(mine) => onChange({ mine })} />
      {useViewer().has("agent:read") && (
        <AgentFilter id={search.agent} onChange={(agent) => onChange({ agent })} />
      )}
    </Group>
  );
}

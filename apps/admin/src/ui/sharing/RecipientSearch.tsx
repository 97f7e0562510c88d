import { Combobox, Group, TextInput, useCombobox } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { Search } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { ErrorMessage } from "../problems.tsx";
import { commonTexts } from "../texts.ts";
import { CandidatesDocument, type RecipientFragment } from "./generated/graphql.ts";
import { RecipientLabel } from "./RecipientLabel.tsx";
import { texts } from "./texts.ts";

const first = 20;

interface RecipientSearchProps {
  /** The ids of those who have access already. */
  taken: (string | undefined)[];
  onPick: (recipient: RecipientFragment) => void;
}

export function RecipientSearch({ taken, onPick }: RecipientSearchProps): ReactNode {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(typed.trim(), 150);
  const [{ data, error, fetching }] = useQuery({
    query: CandidatesDocument,
    variables: { search: search || undefined, first },
  });
  const pending = fetching || search !== typed.trim();

  const groups = (data?.groups.nodes ?? []).map(({ id, name, memberCount }) => ({
    recipient: { id, name, kind: "GROUP" as const },
    detail: t.members(memberCount),
  }));
  const people = (data?.users.nodes ?? [])
    .filter(({ active }) => active)
    .map(({ id, name, handle }) => ({
      recipient: { id, name, kind: "USER" as const },
      detail: `@${handle}`,
    }));
  const choices = [...groups, ...people].filter(({ recipient }) => !taken.includes(recipient.id));
  const hasMore = data && Math.max(data.groups.totalCount, data.users.totalCount) > first;

  // Enter then picks the best match, and never someone left from an earlier search.
  const bestMatch = typed && !pending ? choices[0]?.recipient.id : undefined;
  const highlight = useEffectEvent(() =>
    bestMatch ? combobox.selectFirstOption() : combobox.resetSelectedOption(),
  );
  useEffect(() => void highlight(), [bestMatch, typed]);

  function pick(id: string): void {
    onPick(choices.find(({ recipient }) => recipient.id === id)!.recipient);
    setTyped("");
    combobox.closeDropdown();
  }

  const nobody = pending ? common.loading : t.nobodyFound;
  return (
    <Combobox store={combobox} shadow="md" onOptionSubmit={pick}>
      <Combobox.Target withExpandedAttribute>
        <TextInput
          aria-label={t.search}
          placeholder={t.search}
          leftSection={<Search size={14} />}
          autoFocus
          data-autofocus
          value={typed}
          onChange={(event) => {
            setTyped(event.currentTarget.value);
            combobox.openDropdown();
          }}
          onClick={() => combobox.openDropdown()}
          onBlur={() => combobox.closeDropdown()}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label={t.search} mah={280} style={{ overflowY: "auto" }}>
          {choices.map((choice) => (
            <Combobox.Option key={choice.recipient.id} value={choice.recipient.id}>
              <Group gap="sm" wrap="nowrap">
                <RecipientLabel {...choice} />
              </Group>
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {choices.length === 0 && (
          <Combobox.Empty>{error ? <ErrorMessage error={error} /> : nobody}</Combobox.Empty>
        )}
        {hasMore && (
          <Combobox.Footer fz="xs" c="dimmed">
            {t.typeForMore}
          </Combobox.Footer>
        )}
      </Combobox.Dropdown>
    </Combobox>
  );
}

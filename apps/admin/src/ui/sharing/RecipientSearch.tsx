import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { SearchPicker, useTyping } from "../SearchPicker.tsx";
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
  const typing = useTyping();
  const [query] = useQuery({
    query: CandidatesDocument,
    variables: { search: typing.search, first },
  });
  const { data } = query;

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
  const options = [...groups, ...people]
    .filter(({ recipient }) => !taken.includes(recipient.id))
    .map((choice) => ({
      id: choice.recipient.id,
      label: <RecipientLabel {...choice} />,
      pick: () => onPick(choice.recipient),
    }));

  return (
    <SearchPicker
      aria-label={t.search}
      placeholder={t.search}
      leftSection={<Search size={14} />}
      autoFocus
      data-autofocus
      typing={typing}
      query={query}
      options={options}
      hasMore={data && Math.max(data.groups.totalCount, data.users.totalCount) > first}
      nothing={t.nobodyFound}
    />
  );
}

import { Text, type TextInputProps } from "@mantine/core";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useTexts } from "../lib/texts.ts";
import { PersonChoicesDocument, type PersonNameFragment } from "./generated/graphql.ts";
import { personTexts } from "./person-texts.ts";
import { PersonLabel } from "./PersonLabel.tsx";
import { SearchPicker, useTyping } from "./SearchPicker.tsx";

interface PersonPickerProps extends TextInputProps {
  /** Its members are shown, and cannot be picked. */
  groupId?: string;
  onPick: (person: PersonNameFragment) => void;
}

export function PersonPicker({ groupId, onPick, ...input }: PersonPickerProps): ReactNode {
  const t = useTexts(personTexts);
  const typing = useTyping();
  const [query] = useQuery({
    query: PersonChoicesDocument,
    variables: { search: typing.search, groupId, marksMembers: Boolean(groupId) },
    pause: !typing.started,
  });
  const members = new Set(query.data?.members?.nodes.map(({ id }) => id));
  const options = (query.data?.users.nodes ?? []).map((person) => ({
    id: person.id,
    disabled: members.has(person.id),
    pick: () => onPick(person),
    label: (
      <>
        <PersonLabel person={person} />
        {members.has(person.id) && <Text size="xs">{t.inGroup}</Text>}
      </>
    ),
  }));
  return (
    <SearchPicker
      {...input}
      typing={typing}
      query={query}
      options={options}
      hasMore={query.data?.users.pageInfo.hasNextPage}
      nothing={t.nobodyMatches}
    />
  );
}

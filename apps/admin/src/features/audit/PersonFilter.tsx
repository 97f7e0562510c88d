import { CloseButton, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { PersonPicker } from "../../ui/PersonPicker.tsx";
import { AuditEntriesDocument } from "./generated/graphql.ts";
import classes from "./audit.module.css";
import { texts } from "./texts.ts";

interface PersonFilterProps {
  id: string | undefined;
  onChange: (id: string | undefined) => void;
}

export function PersonFilter({ id, onChange }: PersonFilterProps): ReactNode {
  const t = useTexts(texts);
  const viewer = useViewer();
  const [picked, setPicked] = useState<{ id: string; name: string }>();
  // The address holds only an id. The person's latest entry gives their name.
  const [{ data }] = useQuery({
    query: AuditEntriesDocument,
    variables: { filter: { actorId: id }, first: 1 },
    pause: !id,
  });
  const latest = data?.auditEntries.nodes.find(({ actorId }) => actorId === id);
  const name = (picked?.id === id ? picked?.name : latest?.actorName) ?? t.onePerson;

  const field = {
    label: t.person,
    placeholder: id ? name : t.anyone,
    classNames: { input: id && classes.chosen },
    rightSection: id && (
      <CloseButton size="sm" aria-label={t.clearPerson(name)} onClick={() => onChange(undefined)} />
    ),
  };
  const mayList = (["user:read", "user:manage", "group:manage"] as const).some(viewer.has);
  if (!mayList) return <TextInput {...field} readOnly placeholder={id ? name : t.pickInTable} />;
  return (
    <PersonPicker
      {...field}
      aria-label={t.person}
      onPick={(person) => {
        setPicked(person);
        onChange(person.id);
      }}
    />
  );
}

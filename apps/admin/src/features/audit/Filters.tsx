import { NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import { type ReactNode, useEffect, useRef } from "react";
import { useTexts } from "../../lib/texts.ts";
import { PersonFilter } from "./PersonFilter.tsx";
import type { AuditSearch } from "./search.ts";
import { texts } from "./texts.ts";

interface FiltersProps {
  search: AuditSearch;
  onChange: (changes: AuditSearch) => void;
}

export function Filters({ search, onChange }: FiltersProps): ReactNode {
  const t = useTexts(texts);

  function choice(name: "kind" | "door" | "outcome", labels: Record<string, string>): ReactNode {
    const value = search[name] ?? "";
    // An address may name an operation that is not on offer here.
    const choices = Object.entries({
      "": t.any,
      ...labels,
      [value]: labels[value] ?? (value || t.any),
    });
    return (
      <NativeSelect
        label={t[name]}
        value={value}
        data={choices.map(([key, label]) => ({ value: key, label }))}
        onChange={(event) => onChange({ [name]: event.currentTarget.value || undefined })}
      />
    );
  }

  function day(name: "from" | "to"): ReactNode {
    return (
      <DayInput
        label={t[name]}
        value={search[name]}
        onChange={(date) => onChange({ [name]: date })}
      />
    );
  }

  return (
    <SimpleGrid type="container" cols={{ base: 2, "480px": 3, "900px": 6 }} spacing="xs">
      <PersonFilter id={search.person} onChange={(person) => onChange({ person })} />
      {choice("kind", t.kinds)}
      {choice("door", t.doors)}
      {choice("outcome", t.outcomes)}
      {day("from")}
      {day("to")}
    </SimpleGrid>
  );
}

interface DayInputProps {
  label: string;
  value: string | undefined;
  onChange: (day: string | undefined) => void;
}

/** The address follows a moment later, so a controlled field would undo each digit typed. */
function DayInput({ label, value = "", onChange }: DayInputProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (field.current!.value !== value) field.current!.value = value;
  }, [value]);
  return (
    <TextInput
      ref={field}
      type="date"
      max="9999-12-30"
      label={label}
      onChange={(event) => onChange(event.currentTarget.value || undefined)}
    />
  );
}

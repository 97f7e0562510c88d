import { Button, NativeSelect } from "@mantine/core";
import { Check, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { ButtonLink } from "../../ui/links.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { SkillCategoriesDocument } from "./generated/graphql.ts";
import classes from "./library.module.css";
import { texts } from "./texts.ts";

interface FilterProps<Value> {
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

interface ChoiceFilterProps<Value extends string> extends FilterProps<Value> {
  label: string;
  /** What the filter says while it lets everything through. */
  any: string;
  choices: Record<Value, string>;
}

export function ChoiceFilter<Value extends string>(props: ChoiceFilterProps<Value>): ReactNode {
  const { value, onChange } = props;
  const choices = Object.entries<string>(props.choices).map(([key, label]) => ({
    value: key,
    label,
  }));
  return (
    <NativeSelect
      aria-label={props.label}
      className={classes.choice}
      classNames={{ input: value && classes.applied }}
      value={value ?? ""}
      data={[{ value: "", label: props.any }, ...choices]}
      onChange={(event) => onChange((event.currentTarget.value as Value) || undefined)}
    />
  );
}

export function CategoryFilter(props: FilterProps<string>): ReactNode {
  const t = useTexts(texts);
  const [{ data }] = useQuery({ query: SkillCategoriesDocument });
  // An address may name a category that no skill has any more.
  const categories = [...(data?.skillCategories ?? []), ...(props.value ? [props.value] : [])];
  const choices = Object.fromEntries(categories.map((category) => [category, category]));
  return <ChoiceFilter label={t.category} any={t.anyCategory} choices={choices} {...props} />;
}

export function ToggleFilter(props: FilterProps<true> & { label: string }): ReactNode {
  const { label, value, onChange } = props;
  return (
    <Button
      variant="default"
      fw={400}
      className={value && classes.applied}
      aria-pressed={Boolean(value)}
      leftSection={value && <Check size={14} />}
      onClick={() => onChange(value ? undefined : true)}
    >
      {label}
    </Button>
  );
}

export function NothingPasses(): ReactNode {
  const t = useTexts(texts);
  const clear = (
    <ButtonLink to="." search={{}} variant="default">
      {t.clearFilters}
    </ButtonLink>
  );
  return <EmptyState icon={SearchX} title={t.nothingPasses} action={clear} />;
}

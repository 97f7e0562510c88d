import type { UseFormReturnType } from "@mantine/form";

/** Sending only these keeps what someone else changed meanwhile. */
export function changedValues<Values extends object>(
  form: UseFormReturnType<Values>,
): Partial<Values> {
  const changed = Object.entries(form.getValues()).filter(([field]) => form.isDirty(field));
  return Object.fromEntries(changed) as Partial<Values>;
}

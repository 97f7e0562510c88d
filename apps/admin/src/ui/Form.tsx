import { Stack } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import type { ReactNode } from "react";
import { useState } from "react";
import type { CombinedError } from "urql";
import { fieldAtFault, type Outcome } from "../lib/errors.ts";
import classes from "./Form.module.css";
import { ErrorAlert, ErrorMessage } from "./problems.tsx";

export interface FormProps<Values extends object> {
  form: UseFormReturnType<Values>;
  onSubmit: (values: Values) => Promise<Outcome>;
  /** The buttons. `form.submitting` says when to show progress. */
  footer: ReactNode;
  children: ReactNode;
}

/** A form that shows the server's refusal at the field that it names, or else above the buttons. */
export function Form<Values extends object>(props: FormProps<Values>): ReactNode {
  const { form } = props;
  const [problem, setProblem] = useState<CombinedError>();

  async function submit(values: Values): Promise<void> {
    setProblem(undefined);
    const { error } = await props.onSubmit(values);
    if (!error) return;
    const field = fieldAtFault(error, Object.keys(values));
    if (!field) return setProblem(error);
    form.setFieldError(field, <ErrorMessage error={error} />);
    form.getInputNode(field)?.focus();
  }

  return (
    <form onSubmit={form.onSubmit(submit)}>
      <Stack>
        {props.children}
        <Stack className={classes.foot}>
          <ErrorAlert error={problem} />
          {props.footer}
        </Stack>
      </Stack>
    </form>
  );
}

import { Alert } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { CombinedError } from "urql";
import { useTexts } from "../lib/texts.ts";
import { commonTexts } from "./texts.ts";

export function ErrorMessage({ error }: { error: CombinedError }): ReactNode {
  const t = useTexts(commonTexts);
  return error.graphQLErrors[0]?.message ?? t.offline;
}

export function ErrorAlert({ error }: { error: CombinedError | undefined }): ReactNode {
  if (!error) return null;
  return (
    <Alert color="red" icon={<CircleAlert />}>
      <ErrorMessage error={error} />
    </Alert>
  );
}

/** For an action that has no form to show its failure in. */
export function notifyError(error: CombinedError | undefined): void {
  if (error) notifications.show({ color: "red", message: <ErrorMessage error={error} /> });
}

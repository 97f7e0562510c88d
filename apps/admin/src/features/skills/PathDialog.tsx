import { TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { FormDialog } from "../../ui/FormDialog.tsx";
import { pathProblem } from "./file-paths.ts";
import { fileTexts } from "./file-texts.ts";

interface PathDialogProps {
  title: string;
  submitLabel: string;
  initial: string;
  others: { path: string }[];
  onChoose: (path: string) => void;
  onClose: () => void;
}

export function PathDialog({ initial, others, onChoose, ...dialog }: PathDialogProps): ReactNode {
  const t = useTexts(fileTexts);
  const form = useForm({
    initialValues: { path: initial },
    validate: {
      path(path) {
        const problem = pathProblem(path.trim(), others);
        return problem && t.problems[problem];
      },
    },
  });

  async function submit({ path }: { path: string }): Promise<object> {
    onChoose(path.trim());
    return {};
  }

  return (
    // React would pass the dialog's submit on to the skill's form, which would save.
    <div onSubmit={(event) => event.stopPropagation()}>
      <FormDialog opened form={form} onSubmit={submit} {...dialog}>
        <TextInput
          label={t.path}
          description={t.pathHint}
          placeholder="references/faq.md"
          required
          autoComplete="off"
          data-autofocus
          {...form.getInputProps("path")}
        />
      </FormDialog>
    </div>
  );
}

import {
  Button,
  CloseButton,
  FileButton,
  Group,
  Input,
  Paper,
  Stack,
  Text,
  Textarea,
} from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import { FileBraces, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { addingTexts } from "./adding-texts.ts";
import { isAddress } from "./pasted.ts";

const MAX_MEGABYTES = 16;

/** A file stays out of the text area, which megabytes of text would freeze. */
export interface Source {
  pasted: string;
  file: File | null;
}

export interface GivenDescription {
  descriptionUrl?: string;
  descriptionText?: string;
}

export async function descriptionIn({ pasted, file }: Source): Promise<GivenDescription> {
  if (file) return { descriptionText: await file.text() };
  return isAddress(pasted.trim()) ? { descriptionUrl: pasted.trim() } : { descriptionText: pasted };
}

export function SourceField({ form }: { form: UseFormReturnType<Source> }): ReactNode {
  const t = useTexts(addingTexts);
  const { file } = form.values;

  function choose(chosen: File | null): void {
    if (chosen && chosen.size > MAX_MEGABYTES * 2 ** 20) {
      form.setFieldError("pasted", t.tooLarge(MAX_MEGABYTES));
    } else form.setValues({ file: chosen });
  }

  if (file) {
    return (
      <Input.Wrapper label={t.source} labelElement="div">
        <Paper withBorder radius="md" p="xs" mt={4}>
          <Group gap="xs" wrap="nowrap">
            <FileBraces />
            <Text size="sm" truncate flex={1}>
              {file.name}
            </Text>
            <CloseButton aria-label={t.removeFile} onClick={() => choose(null)} />
          </Group>
        </Paper>
      </Input.Wrapper>
    );
  }
  return (
    <Stack gap="xs" align="flex-start">
      <Textarea
        label={t.source}
        description={t.sourceHint}
        placeholder="https://api.example.com/openapi.json"
        required
        data-autofocus
        rows={4}
        w="100%"
        spellCheck={false}
        styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
        {...form.getInputProps("pasted")}
      />
      <FileButton accept=".json,.yaml,.yml" onChange={choose}>
        {(props) => (
          <Button variant="default" size="xs" leftSection={<Upload size={14} />} {...props}>
            {t.chooseFile}
          </Button>
        )}
      </FileButton>
    </Stack>
  );
}

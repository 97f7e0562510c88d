import { Button, Group, Stack, Textarea } from "@mantine/core";
import type { ReactNode } from "react";
import { useMutation } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { notify } from "../../ui/notify.tsx";
import { notifyError } from "../../ui/problems.tsx";
import { SaveTestedSkillDocument, type TestedSkillFragment } from "./generated/graphql.ts";
import { texts } from "./texts.ts";

interface DescriptionsProps {
  skill: TestedSkillFragment;
  readOnly: boolean;
  alternative: string;
  onChange: (alternative: string) => void;
}

export function Descriptions(props: DescriptionsProps): ReactNode {
  const { skill, readOnly, alternative, onChange } = props;
  const t = useTexts(texts);
  const [{ fetching }, update] = useMutation(SaveTestedSkillDocument);

  async function adopt(): Promise<void> {
    const input = { id: skill.id, baseRevision: skill.revision, description: alternative };
    const { error } = await update({ input });
    if (error) return notifyError(error);
    onChange(skill.description);
    notify(t.adopted);
  }

  const action = alternative.trim() ? (
    <Button
      variant="default"
      loading={fetching}
      disabled={alternative === skill.description || !skill.writableFields.includes("description")}
      onClick={() => void adopt()}
    >
      {t.adopt}
    </Button>
  ) : (
    <Button variant="default" onClick={() => onChange(skill.description)}>
      {t.copyA}
    </Button>
  );
  return (
    <>
      <Textarea
        label={t.description("A")}
        description={t.savedHint}
        autosize
        maxRows={8}
        readOnly
        value={skill.description}
      />
      {!readOnly && (
        <Stack gap="xs">
          <Textarea
            label={t.description("B")}
            description={t.alternativeHint}
            autosize
            minRows={3}
            maxRows={8}
            readOnly={fetching}
            value={alternative}
            onChange={(event) => onChange(event.currentTarget.value)}
          />
          <Group>{action}</Group>
        </Stack>
      )}
    </>
  );
}

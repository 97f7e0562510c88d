import { ActionIcon, Badge, Group, Text, Tooltip } from "@mantine/core";
import { Download, TriangleAlert } from "lucide-react";
import { type ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { EnabledSwitch } from "../../ui/shareable/controls.tsx";
import { ThingActions } from "../../ui/shareable/ThingActions.tsx";
import { useExportSkills } from "../../ui/skills/use-export.ts";
import type { SkillsQuery } from "./generated/graphql.ts";
import { SkillCard } from "./SkillCard.tsx";
import { texts } from "./texts.ts";

interface LibraryCardProps {
  skill: SkillsQuery["skills"]["nodes"][number];
}

export function LibraryCard({ skill }: LibraryCardProps): ReactNode {
  const actions = (
    <>
      {!skill.trashed && <ExportIcon skill={skill} />}
      <ThingActions thing={skill} />
    </>
  );
  return (
    <SkillCard skill={skill} corner={<EnabledSwitch thing={skill} />} actions={actions}>
      {skill.missingTools.length > 0 && <MissingTools skill={skill} />}
    </SkillCard>
  );
}

function MissingTools({ skill }: LibraryCardProps): ReactNode {
  const t = useTexts(texts);
  const color = skill.enforcement === "STRICT" ? "red" : "yellow";
  return (
    <Group gap={6} wrap="nowrap" align="flex-start">
      <Badge color={color} leftSection={<TriangleAlert size={11} />}>
        {t.missing(skill.missingTools.length)}
      </Badge>
      <Text size="xs" lh="20px" c={`var(--mantine-color-${color}-light-color)`} lineClamp={3}>
        {skill.missingTools.join(", ")}
      </Text>
    </Group>
  );
}

function ExportIcon({ skill }: LibraryCardProps): ReactNode {
  const t = useTexts(texts);
  const exportSkills = useExportSkills();
  return (
    <Tooltip label={t.export}>
      <ActionIcon
        aria-label={t.exportNamed(skill.name)}
        onClick={() => exportSkills([skill.id], skill.name)}
      >
        <Download />
      </ActionIcon>
    </Tooltip>
  );
}

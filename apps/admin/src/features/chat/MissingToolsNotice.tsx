import { Group, ScrollArea, Stack, Text } from "@mantine/core";
import { CircleSlash, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { Fold } from "../../ui/Fold.tsx";
import { MissingToolsDocument, type MissingToolsQuery } from "./generated/graphql.ts";
import { chatTexts } from "./texts.ts";

const MAX_UNFOLDED = 3;

type Lack = NonNullable<MissingToolsQuery["agent"]>["effective"]["missingTools"][number];

/** Names the skills that the viewer's run of an agent lacks tools for. */
export function MissingToolsNotice({ agentId }: { agentId: string }): ReactNode {
  const t = useTexts(chatTexts);
  const [{ data }] = useQuery({ query: MissingToolsDocument, variables: { id: agentId } });
  const lacks = data?.agent?.effective.missingTools ?? [];
  if (lacks.length === 0) return null;

  const leftOut = lacks.filter((lack) => lack.leftOut);
  const unfolded = leftOut.slice(0, MAX_UNFOLDED);
  const folded = [...leftOut.slice(MAX_UNFOLDED), ...lacks.filter((lack) => !lack.leftOut)];
  const foldLabel = unfolded.length > 0 ? t.otherSkillsLackTools : t.skillsLackTools;

  return (
    <Stack role="note" gap={4} px="sm">
      <Lines lacks={unfolded} />
      {folded.length > 0 && (
        <Fold label={foldLabel(folded.length)}>
          <ScrollArea.Autosize mah={140} mt={-8} type="auto" viewportProps={{ tabIndex: 0 }}>
            <Stack gap={4}>
              <Lines lacks={folded} />
            </Stack>
          </ScrollArea.Autosize>
        </Fold>
      )}
    </Stack>
  );
}

function Lines({ lacks }: { lacks: Lack[] }): ReactNode {
  const t = useTexts(chatTexts);
  return lacks.map(({ skill, tools, leftOut }) => {
    const Icon = leftOut ? CircleSlash : TriangleAlert;
    return (
      <Group key={skill.id} gap={8} wrap="nowrap" align="flex-start" c="dimmed">
        <Icon size={14} style={{ flex: "none", marginTop: 2 }} />
        <Text size="sm" style={{ overflowWrap: "anywhere" }}>
          <Text span inherit fw={500} c="var(--mantine-color-text)">
            {skill.name}
          </Text>
          {leftOut ? t.isLeftOut : t.mayFallShort}
          <Text span size="xs" ff="monospace">
            {tools.join(", ")}
          </Text>
        </Text>
      </Group>
    );
  });
}

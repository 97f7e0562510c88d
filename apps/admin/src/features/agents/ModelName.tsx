import { Badge, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { RehearsalBadge } from "../../ui/RehearsalBadge.tsx";
import type { AgentRowFragment } from "./generated/graphql.ts";
import { texts } from "./texts.ts";

export function ModelName({ model }: Pick<AgentRowFragment, "model">): ReactNode {
  const t = useTexts(texts);
  if (!model) return <Badge color="red">{t.modelGone}</Badge>;
  if (model.rehearsal) return <RehearsalBadge />;
  return (
    <Text size="xs" truncate title={`${model.providerName} / ${model.name}`}>
      {model.name}
    </Text>
  );
}

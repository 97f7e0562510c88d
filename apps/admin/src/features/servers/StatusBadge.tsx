import { Badge } from "@mantine/core";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { shareableTexts } from "../../ui/shareable/texts.ts";
import type { ServerRowFragment } from "./generated/graphql.ts";
import { texts } from "./texts.ts";

const colors = { READY: "green", UNCHECKED: "gray", NEEDS_CONNECTION: "yellow", FAILED: "red" };

export function StatusBadge({ server }: { server: ServerRowFragment }): ReactNode {
  const t = useTexts(texts);
  const shareable = useTexts(shareableTexts);
  if (!server.enabled || server.trashed) return <Badge flex="none">{shareable.disabled}</Badge>;
  return (
    <Badge flex="none" color={colors[server.status]}>
      {t.statuses[server.status]}
    </Badge>
  );
}

import { Avatar, Box, Text } from "@mantine/core";
import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import type { RecipientFragment } from "./generated/graphql.ts";
import { texts } from "./texts.ts";

interface RecipientLabelProps {
  recipient: RecipientFragment;
  detail?: string;
}

export function RecipientLabel({ recipient, detail }: RecipientLabelProps): ReactNode {
  const t = useTexts(texts);
  const viewer = useViewer();
  const { id, kind, name } = recipient;
  const isGroup = kind === "GROUP";
  return (
    <>
      <Avatar
        aria-hidden
        size={28}
        radius={isGroup ? "md" : "xl"}
        color={isGroup ? "gray" : "iris"}
        name={name}
      >
        {isGroup && <Users size={14} />}
      </Avatar>
      <Box flex={1} miw={0}>
        <Text size="sm" fw={500} truncate>
          {id === viewer.id ? t.you(name) : name}
        </Text>
        <Text size="xs" c="dimmed">
          {detail}
        </Text>
      </Box>
    </>
  );
}

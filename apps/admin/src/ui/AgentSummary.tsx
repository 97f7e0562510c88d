import { Box, Text } from "@mantine/core";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { AgentIcon } from "./AgentIcon.tsx";
import list from "./list.module.css";

interface AgentSummaryProps {
  agent: { id: string; name: string; description: string };
}

/** The start of an agent's row in a list. It makes the whole row a link. */
export function AgentSummary({ agent }: AgentSummaryProps): ReactNode {
  return (
    <>
      <AgentIcon />
      <Box flex={1} miw={0}>
        <Link to="/agents/$id" params={{ id: agent.id }} className={list.link}>
          {agent.name}
        </Link>
        <Text size="xs" c="dimmed" truncate>
          {agent.description}
        </Text>
      </Box>
    </>
  );
}

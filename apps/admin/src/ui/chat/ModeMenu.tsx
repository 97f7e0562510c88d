import { Button, Menu, Text } from "@mantine/core";
import { Check, ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { useTexts } from "../../lib/texts.ts";
import { AgentModeDocument } from "./generated/graphql.ts";
import { type Mode, modeOf } from "./modes.ts";
import { conversationTexts } from "./texts.ts";

const WIDEST_FIRST: Mode[] = ["AUTO", "MANUAL", "CHAT"];

interface ModeMenuProps {
  agentId: string;
  value: Mode;
  disabled: boolean;
  onChange: (mode: Mode) => void;
}

/** A conversation can be narrower than its agent, and never wider. */
export function ModeMenu({ agentId, value, disabled, onChange }: ModeMenuProps): ReactNode {
  const t = useTexts(conversationTexts);
  const [{ data }] = useQuery({ query: AgentModeDocument, variables: { id: agentId } });
  const own = data?.agent && modeOf(data.agent.effective);
  if (!own || own === "CHAT") return null;
  const shown = value === "AUTO" ? own : value;

  return (
    <Menu position="top-start" width={300} disabled={disabled}>
      <Menu.Target>
        <Button
          variant={shown === own ? "subtle" : "light"}
          color={shown === own ? "gray" : undefined}
          size="xs"
          px={8}
          fw={500}
          rightSection={<ChevronDown size={12} />}
        >
          {t.modes[shown]}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{t.modeApplies}</Menu.Label>
        {WIDEST_FIRST.slice(WIDEST_FIRST.indexOf(own)).map((mode) => (
          <Menu.Item
            key={mode}
            aria-current={mode === shown}
            rightSection={mode === shown && <Check size={14} />}
            // Going back leaves the choice to the agent, whatever it is set to later.
            onClick={() => onChange(mode === own ? "AUTO" : mode)}
          >
            <Text size="sm" fw={500}>
              {t.modes[mode]}
            </Text>
            <Text size="xs" c="dimmed">
              {t.modeHints[mode]}
            </Text>
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

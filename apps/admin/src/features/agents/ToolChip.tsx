import { TOOL_RULES } from "@cadre/rules";
import { Menu, Text, UnstyledButton } from "@mantine/core";
import { UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import type { ToolRule } from "./generated/graphql.ts";
import { toolTexts } from "./tool-texts.ts";
import classes from "./ToolChip.module.css";
import type { OwnChoices } from "./use-own-choices.ts";

export interface RuledTool {
  id: string;
  name: string;
  source?: string | null;
  description?: string;
  rule: ToolRule;
  alwaysAsks?: boolean;
}

interface ToolChipProps {
  tool: RuledTool;
  choices: OwnChoices | undefined;
}

const NO_CHOICE = "none";

/** A tool and its rule. It opens the viewer's own choice, where they have one to make. */
export function ToolChip({ tool, choices }: ToolChipProps): ReactNode {
  const t = useTexts(toolTexts);
  const choice = choices?.of(tool.id);
  const face = (
    <>
      {choice && <UserRound size={12} role="img" aria-label={t.yourChoice} />}
      <span className={classes.name}>
        {tool.source ? `${tool.source} / ${tool.name}` : tool.name}
      </span>{" "}
      {tool.rule !== "ALLOW" && <span data-rule={tool.rule}>{t.rules[tool.rule]}</span>}
    </>
  );
  if (!choices) {
    return (
      <span className={classes.chip} title={tool.description}>
        {face}
      </span>
    );
  }

  const rules = TOOL_RULES.filter((rule) => rule !== "ALLOW" || !tool.alwaysAsks);

  function choose(value: string): void {
    if (value !== NO_CHOICE) void choices?.set(tool.id, value as ToolRule);
    else if (choice) void choices?.remove(choice);
  }

  return (
    <Menu position="bottom-start" width={260}>
      <Menu.Target>
        <UnstyledButton className={classes.chip}>{face}</UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        {tool.description && (
          <>
            <Text size="xs" c="dimmed" mx="sm" my={6} lineClamp={4}>
              {tool.description}
            </Text>
            <Menu.Divider />
          </>
        )}
        <Menu.Label>{t.inYourRuns}</Menu.Label>
        <Menu.RadioGroup value={choice?.rule ?? NO_CHOICE} onChange={choose}>
          {([NO_CHOICE, ...rules] as const).map((value) => (
            <Menu.RadioItem key={value} value={value} closeMenuOnClick>
              {t.choices[value]}
            </Menu.RadioItem>
          ))}
        </Menu.RadioGroup>
      </Menu.Dropdown>
    </Menu>
  );
}

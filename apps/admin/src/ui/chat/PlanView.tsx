import { Group, Loader, Paper, Text } from "@mantine/core";
import { Circle, CircleCheck, CircleDot } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import type { PlanItem } from "./plan.ts";
import classes from "./PlanView.module.css";
import { conversationTexts } from "./texts.ts";

const ICONS = { todo: Circle, doing: CircleDot, done: CircleCheck };

interface PlanViewProps {
  items: PlanItem[];
  working: boolean;
}

export const PlanView = memo(function PlanView({ items, working }: PlanViewProps): ReactNode {
  const t = useTexts(conversationTexts);
  const done = items.filter(({ status }) => status === "done").length;
  return (
    <Paper withBorder radius="md" px="sm" py={10}>
      <Group justify="space-between" mb={6}>
        <Text size="sm" fw={600}>
          {t.plan}
        </Text>
        <Text size="xs" c="dimmed">
          {t.planProgress(done, items.length)}
        </Text>
      </Group>
      <ol aria-label={t.plan} className={classes.items}>
        {items.map(({ text, status }, index) => {
          const Icon = ICONS[status];
          return (
            <li key={index} data-status={status}>
              <span role="img" aria-label={t.planStatus[status]}>
                {status === "doing" && working ? <Loader size={14} /> : <Icon size={15} />}
              </span>
              {text}
            </li>
          );
        })}
      </ol>
    </Paper>
  );
});

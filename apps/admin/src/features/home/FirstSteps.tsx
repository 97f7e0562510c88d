import { Box, Button, Text, ThemeIcon } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { linkOptions } from "@tanstack/react-router";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { ButtonLink } from "../../ui/links.tsx";
import list from "../../ui/list.module.css";
import { Section } from "../../ui/Page.tsx";
import type { HomeQuery } from "./generated/graphql.ts";
import { texts } from "./texts.ts";

function stepsOf({ skills, agents, conversations, models }: HomeQuery) {
  const skill = skills?.nodes[0];
  const agent = agents.nodes.find(({ owner, effective }) => owner && effective.skills.length > 0);
  return [
    {
      name: "skill",
      needs: ["skill:read", "skill:create"],
      done: Boolean(skill),
      link: linkOptions({ to: "/skills/new" }),
    },
    {
      name: "agent",
      needs: ["agent:create"],
      done: Boolean(agent),
      link: linkOptions({ to: "/agents/new", search: { skill: skill?.id } }),
    },
    {
      name: "chat",
      needs: ["chat:use"],
      done: Boolean(conversations?.nodes.length),
      link: linkOptions({ to: "/chat", search: { agent: agent?.id } }),
    },
    {
      name: "model",
      needs: ["model:manage"],
      done: Boolean(models?.some(({ rehearsal }) => !rehearsal)),
      link: linkOptions({ to: "/models" }),
    },
  ] as const;
}

export function FirstSteps({ data }: { data: HomeQuery }): ReactNode {
  const t = useTexts(texts);
  const viewer = useViewer();
  const [hidden, setHidden] = useLocalStorage({
    key: `cadre:first-steps-hidden:${viewer.id}`,
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const steps = stepsOf(data).filter(({ needs }) => needs.every(viewer.has));
  const next = steps.find(({ done }) => !done);
  if (hidden || !next) return null;

  return (
    <Section
      title={t.getStarted}
      description={t.progress(steps.filter(({ done }) => done).length, steps.length)}
      actions={
        <Button variant="subtle" color="gray" size="xs" onClick={() => setHidden(true)}>
          {t.hide}
        </Button>
      }
    >
      <ol className={list.rows}>
        {steps.map((step, index) => {
          const { title, hint, action } = t.steps[step.name];
          return (
            <Box
              component="li"
              key={step.name}
              className={list.row}
              py={14}
              style={{ flexWrap: "wrap" }}
            >
              <ThemeIcon
                radius="xl"
                size={24}
                fz="xs"
                fw={600}
                color="green"
                variant={step.done ? "light" : "default"}
              >
                {step.done ? <Check size={14} role="img" aria-label={t.done} /> : index + 1}
              </ThemeIcon>
              <Box flex="1 1 240px">
                <Text size="sm" fw={600} c={step.done ? "dimmed" : undefined}>
                  {title}
                </Text>
                {!step.done && (
                  <Text size="sm" c="dimmed">
                    {hint}
                  </Text>
                )}
              </Box>
              {!step.done && (
                <ButtonLink {...step.link} variant={step === next ? "filled" : "default"} ml={36}>
                  {action}
                </ButtonLink>
              )}
            </Box>
          );
        })}
      </ol>
    </Section>
  );
}

import { Loader, Stack, Text } from "@mantine/core";
import { Brain, Check, ChevronRight, CircleAlert } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { Prose } from "./Prose.tsx";
import { conversationTexts } from "./texts.ts";
import classes from "./Transcript.module.css";
import type { Call, Step } from "./turns.ts";

interface StepViewProps {
  step: Step;
  /** More of it may still come. */
  active: boolean;
  cutOff: boolean;
}

export const StepView = memo(function StepView({ step, active, cutOff }: StepViewProps): ReactNode {
  const t = useTexts(conversationTexts);
  if (step.kind === "call") return <CallView call={step} active={active} />;

  if (step.kind === "reasoning") {
    return (
      <Fold icon={<Brain size={14} />} summary={active ? t.thinking : t.reasoning}>
        <Text size="sm" c="dimmed" className={classes.plain}>
          {step.text.trim()}
        </Text>
      </Fold>
    );
  }

  return <Prose text={step.text} unfinished={active || cutOff} />;
});

function skillOf({ name, arguments: input }: Call): string | undefined {
  const skill = (input as { name?: unknown } | null | undefined)?.name;
  return name === "expand_skill" && typeof skill === "string" ? skill : undefined;
}

function CallView({ call, active }: { call: Call; active: boolean }): ReactNode {
  const t = useTexts(conversationTexts);
  const skill = skillOf(call);

  function state(): { icon: ReactNode; verb: string } {
    if (call.result?.ok) {
      return {
        icon: <Check size={14} color="var(--mantine-color-green-text)" />,
        verb: skill ? t.usedSkill : t.usedTool,
      };
    }
    if (active && !call.result) {
      return { icon: <Loader size={14} color="gray" />, verb: skill ? t.usingSkill : t.usingTool };
    }
    return {
      icon: <CircleAlert size={14} color="var(--mantine-color-error)" />,
      verb: skill ? t.skillFailed : t.toolFailed,
    };
  }

  const { icon, verb } = state();
  const name = (
    <Text span inherit fw={500} c="var(--mantine-color-text)">
      {skill ?? call.name}
    </Text>
  );
  return (
    <Fold
      icon={icon}
      summary={
        <>
          {verb} {name}
        </>
      }
    >
      <Value label={t.arguments} text={JSON.stringify(call.arguments ?? {}, null, 2)} />
      {call.result && <Value label={t.result} text={call.result.text} />}
    </Fold>
  );
}

function Fold({
  icon,
  summary,
  children,
}: Record<"icon" | "summary" | "children", ReactNode>): ReactNode {
  return (
    <details className={classes.fold}>
      <summary>
        {icon}
        <span>{summary}</span>
        <ChevronRight size={14} />
      </summary>
      <Stack gap="xs" className={classes.folded}>
        {children}
      </Stack>
    </details>
  );
}

function Value({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div>
      <Text size="xs" c="dimmed" fw={500}>
        {label}
      </Text>
      <pre tabIndex={0} className={classes.value}>
        {text}
      </pre>
    </div>
  );
}

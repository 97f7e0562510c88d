import { Loader, Stack, Text } from "@mantine/core";
import { Brain, Check, ChevronRight, CircleAlert, Pause } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { callVerbs, describeCall } from "./call-words.ts";
import { Prose } from "./Prose.tsx";
import { RequestCard } from "./RequestCard.tsx";
import { conversationTexts } from "./texts.ts";
import classes from "./Transcript.module.css";
import type { Call, Step, ToolRequest } from "./turns.ts";

/** Whether more of a step may still come, now or once the person has answered. */
export type Progress = "active" | "waiting" | "over";

interface StepViewProps {
  step: Step;
  progress: Progress;
  cutOff: boolean;
  onAnswered: (request: ToolRequest) => void;
}

export const StepView = memo(function StepView(props: StepViewProps): ReactNode {
  const t = useTexts(conversationTexts);
  const { step, progress, cutOff } = props;
  const active = progress === "active";

  if (step.kind === "call") {
    const mayRun = (step.requests.at(-1)?.status ?? "APPROVED") === "APPROVED";
    return (
      <>
        {step.requests.map((request) => (
          <RequestCard key={request.id} request={request} onAnswered={props.onAnswered} />
        ))}
        {mayRun && <CallView call={step} progress={progress} />}
      </>
    );
  }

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

function CallView({ call, progress }: { call: Call; progress: Progress }): ReactNode {
  const t = useTexts(conversationTexts);
  const { wording, subject } = describeCall(call);
  const verbs = useTexts(callVerbs)[wording];

  function state(): { icon: ReactNode; verb: string } {
    if (call.result?.ok) {
      return {
        icon: <Check size={14} color="var(--mantine-color-green-text)" />,
        verb: verbs.done,
      };
    }
    if (call.result || progress === "over") {
      return {
        icon: <CircleAlert size={14} color="var(--mantine-color-error)" />,
        verb: verbs.failed,
      };
    }
    if (progress === "waiting") return { icon: <Pause size={14} />, verb: t.onHold };
    return { icon: <Loader size={14} color="gray" />, verb: verbs.going };
  }

  const { icon, verb } = state();
  const name = (
    <Text span inherit fw={500} c="var(--mantine-color-text)">
      {subject}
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

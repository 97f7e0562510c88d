import { type Call, isCall, type Step } from "./turns.ts";

export interface PlanItem {
  text: string;
  status: "todo" | "doing" | "done";
}

export function isPlanCall(step: Step): step is Call {
  return isCall(step) && step.name === "update_plan";
}

/** The latest plan, which is shown in the place of the first. The server has checked its shape. */
export function planOf(steps: Step[]): { place: Step; items: PlanItem[] } | undefined {
  const accepted = steps.filter(isPlanCall).filter(({ result }) => result?.ok);
  const [first, last] = [accepted[0], accepted.at(-1)];
  return first && { place: first, items: (last!.arguments as { steps: PlanItem[] }).steps };
}

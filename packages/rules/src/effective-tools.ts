// Which tools a run is offered.
import type { Circumstances, Omission, Why } from "./circumstances.ts";
import { selects } from "./selections.ts";
import { SKILL_EXPANSION, type ToolManifest, type ToolsetManifest } from "./toolsets.ts";

export function offeredTools<Tool extends ToolManifest>(
  circumstances: Circumstances<Tool>,
  omissions: Omission[],
): Tool[] {
  const isSelected = selects(circumstances.context.tools);
  return circumstances.toolsets.flatMap((toolset) => {
    const wished = toolset.tools.filter(
      ({ name }) => toolset.tier === "always" || isSelected(name),
    );
    const why = whyNotToolset(toolset, circumstances);
    if (!why) return wished;
    omissions.push(...wished.map(({ name }): Omission => ({ kind: "tool", id: name, ...why })));
    return [];
  });
}

function whyNotToolset(
  { inChatMode, underManualActivation, condition }: ToolsetManifest,
  { context, conditions }: Circumstances,
): Why | undefined {
  if (context.mode === "CHAT" && !inChatMode) return { reason: "CHAT_MODE" };
  if (context.activation === "MANUAL" && !underManualActivation) {
    return { reason: "MANUAL_ACTIVATION" };
  }
  if (!condition || conditions.has(condition)) return undefined;
  return condition === SKILL_EXPANSION
    ? { reason: "EXPANSION_OFF" }
    : { reason: "CONDITION_UNMET", detail: condition };
}

import { CAPABILITY_KINDS, type CapabilityMatch, matchCapabilities } from "@cadre/core/activator";
import { Reference } from "../agents/context.ts";
import { builder, calling, SIGNED_IN } from "../builder.ts";

const CapabilityKind = builder.enumType("CapabilityKind", { values: CAPABILITY_KINDS });

const Match = builder.objectRef<CapabilityMatch>("CapabilityMatch").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    reference: t.expose("reference", { type: Reference }),
    kind: t.expose("kind", { type: CapabilityKind }),
    chosen: t.exposeBoolean("chosen", {
      description: "The activator would load it for this request. The others it would only name.",
    }),
  }),
});

const matching = calling(matchCapabilities);

builder.queryFields((t) => {
  const args = {
    agentId: t.arg.id({ required: true }),
    request: t.arg.string({ required: true }),
    first: t.arg.int({ description: "10 if omitted, and at most 100." }),
  };
  return {
    findCapabilities: t.field({
      type: [Reference],
      description:
        "The activator's search over every skill and tool that the viewer's run may use, best first.",
      args,
      authScopes: matching.authScopes,
      async resolve(...call) {
        const matches = await matching.resolve(...call);
        return matches.map(({ reference }) => reference);
      },
    }),
    capabilityMatches: t.field({
      type: [Match],
      description: "`findCapabilities`, with what the activator would do with each.",
      args,
      ...matching,
    }),
  };
});

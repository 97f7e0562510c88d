import * as fc from "fast-check";
import { expect, test } from "vitest";
import { NO_CAUTION, TOOL_RULES, toolRules } from "./approvals.ts";
import { selects } from "./selections.ts";

const ID = "server/tool";
const NOTHING = { list: [] };
const SEEDED = { seed: 1, numRuns: 500 };

const ids = fc.subarray([ID, "other"]);
const selection = fc.oneof(fc.record({ list: ids }), fc.record({ allExcept: ids }));
const inherited = fc.array(selection, { maxLength: 2 });
const situation = fc.record({
  tool: fc.record({
    id: fc.constant(ID),
    effect: fc.constantFrom("read", "write", "destructive"),
    sendsData: fc.boolean(),
    asks: fc.constantFrom(undefined, "never", "always"),
  }),
  own: fc.record({ askTools: selection, deniedTools: selection }),
  caution: fc.record({ othersCanEdit: fc.boolean(), askTools: inherited, deniedTools: inherited }),
  choice: fc.constantFrom(undefined, ...TOOL_RULES),
});

function ruleIn({ tool, own, caution, choice }) {
  return toolRules(own, { ...caution, choices: new Map(choice && [[ID, choice]]) })(tool);
}

const strictness = (given) => TOOL_RULES.indexOf(ruleIn(given));

test("nothing but the person's own leave ever loosens a rule", async () => {
  await fc.assert(
    fc.property(situation, (given) => {
      const { own, caution, choice } = given;
      const withOneLess = [
        { own: { ...own, askTools: NOTHING } },
        { own: { ...own, deniedTools: NOTHING } },
        { caution: { ...caution, othersCanEdit: false } },
        { caution: { ...caution, askTools: caution.askTools.slice(1) } },
        { caution: { ...caution, deniedTools: caution.deniedTools.slice(1) } },
        { choice: choice === "ALLOW" ? choice : undefined },
      ];
      for (const less of withOneLess) {
        expect(strictness(given)).toBeGreaterThanOrEqual(strictness({ ...given, ...less }));
      }
    }),
    SEEDED,
  );
});

test("a tool is denied exactly when an agent or the person denies it", async () => {
  await fc.assert(
    fc.property(situation, (given) => {
      const denials = [given.own.deniedTools, ...given.caution.deniedTools];
      const isDenied = given.choice === "DENY" || denials.some((denied) => selects(denied)(ID));
      expect(ruleIn(given) === "DENY").toBe(isDenied);
    }),
    SEEDED,
  );
});

test("leave lifts asking, except for a tool that asks every time", async () => {
  await fc.assert(
    fc.property(situation, ({ tool, own }) => {
      const asking = { ...own, deniedTools: NOTHING };
      const rule = ruleIn({ tool, own: asking, caution: NO_CAUTION, choice: "ALLOW" });
      expect(rule).toBe(tool.asks === "always" ? "ASK" : "ALLOW");
    }),
    SEEDED,
  );
});

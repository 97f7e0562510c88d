import type { SkillTemplate } from "./template.ts";

const promptTemplate = `Write a memo of at most {{ max_words }} words that lets its reader decide: {{ question }}

1. Recommendation: one option, in the first sentence, with the main reason.
2. Situation: why this must be decided now, and what cannot be changed.
3. Options: {% if options %}{{ options|join("; ") }}{% else %}two to four real ones{% endif %}, and also doing nothing. Put each as its supporters would. Compare them in one table by:
{%- for criterion in criteria %}
   - {{ criterion }}
{%- endfor %}
4. The best argument against the recommendation, and what fact would change it.
5. Next step: the cheapest way to test the weakest assumption, and when to look at the decision again.

Take facts from this conversation. Mark every estimate as one and say what it rests on. Use words and real figures in the table, not invented scores. If the options are close, say so and prefer the one that is easier to undo.`;

export const decisionMemo: SkillTemplate = {
  key: "decision_memo",
  name: "decision-memo",
  displayName: "Decision memo",
  category: "Teamwork",
  description:
    "Compares options against criteria and recommends one in a short memo. Use when someone must choose between vendors, designs or plans, or asks for trade-offs or pros and cons.",
  promptTemplate,
  configSchema: {
    type: "object",
    properties: {
      question: { type: "string", title: "Question", description: "What is to be decided." },
      options: { type: "array", title: "Options", items: { type: "string" } },
      criteria: { type: "array", title: "Criteria", items: { type: "string" }, minItems: 1 },
      max_words: { type: "integer", title: "Most words", minimum: 100, maximum: 3000 },
    },
    required: ["question"],
  },
  defaultConfig: { criteria: ["benefit", "cost", "risk", "ease of undoing"], max_words: 500 },
};

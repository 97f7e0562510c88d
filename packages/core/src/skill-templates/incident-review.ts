import type { SkillTemplate } from "./template.ts";

const promptTemplate = `Write a review of the incident described in this conversation. If you have no account of it, ask for the alerts, chat log or notes.

Describe what the systems did and what people knew at the time. Name roles, not people. "Human error" is never a cause: say what made the mistake easy to make and hard to notice.
{% if audience == "customers" %}
This is for customers. In under 250 words, say what they experienced and for how long (times in {{ time_zone }}), whether their data was affected, the cause in plain words, what has been changed, and whether they need to do anything. Leave out internal names and anything that would help an attacker.
{% else %}
Use these headings:
1. Summary: what broke, for whom, for how long, and why.
2. Impact: in figures, each with its source.
3. Timeline: in {{ time_zone }}, marking when it began, was noticed, was eased and ended.
4. Causes: the trigger, and apart from it the conditions that let it do harm. Fetch the resource "Questions about causes".
5. What helped, and where we were lucky.
6. Actions: at most {{ max_actions }}, each with an owner, a way to tell that it is done, and whether it prevents, detects or limits the harm. "Be more careful" is not an action.
{% endif %}
Keep what is known apart from what is suspected. Write "unknown" for a missing time, figure or owner, and list those gaps after the review.`;

const questions = `- What changed just before, and why did it look safe?
- Which test, review or staged release should have caught it, and why did it not?
- Who noticed first: a monitor or a customer? What signal came earlier?
- What did responders believe at first, and what led them to believe it?
- What made it spread: retries, a shared dependency, a missing limit?
- What slowed the repair: access, a missing guide, a rollback never tried?
- Where else do the same conditions hold today?`;

export const incidentReview: SkillTemplate = {
  key: "incident_review",
  name: "incident-review",
  displayName: "Incident review",
  category: "Engineering",
  description:
    "Writes a blameless postmortem with impact, timeline, causes and actions, or a short version for customers. Use after an outage or incident is over. Not for debugging one that is still going on.",
  promptTemplate,
  configSchema: {
    type: "object",
    properties: {
      audience: { type: "string", title: "Audience", enum: ["team", "customers"] },
      time_zone: { type: "string", title: "Time zone" },
      max_actions: { type: "integer", title: "Most actions", minimum: 1, maximum: 20 },
    },
  },
  defaultConfig: { audience: "team", time_zone: "UTC", max_actions: 5 },
  resources: [{ type: "INLINE", title: "Questions about causes", ref: questions, lazy: true }],
};

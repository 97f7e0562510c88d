import type { SkillTemplate } from "./template.ts";

const promptTemplate = `Turn the transcript or rough notes in this conversation into minutes for {{ audience }}. If there are none, ask for them.

Read to the end before you write: a later remark often undoes an earlier one. Then give, in this order:

1. Summary: at most three sentences on what is different now.
2. Decisions: what was agreed, with the reason that was given. A suggestion that nobody accepted is not a decision.
3. Actions: a table of the task, its owner and its date. Start each task with a verb. Write "no owner" or "no date" where none was named; never guess one.
4. Open questions: what is unsettled, and who can settle it.
{% if detail == "full" -%}
5. Discussion: by subject and not by time, with the main arguments on each side.
{% endif %}
Keep names, figures and dates exactly as given, and mark with [unclear] what seems misheard. Leave out small talk and any heading with nothing under it. Write in the language of the meeting.
{%- if follow_up %}

End with a message of at most 100 words, ready to send to those who attended, that lists who does what by when.
{%- endif %}`;

export const meetingNotes: SkillTemplate = {
  key: "meeting_notes",
  name: "meeting-notes",
  displayName: "Meeting notes",
  category: "Teamwork",
  description:
    "Turns a transcript or rough notes into minutes with decisions, action items, owners and dates. Use when asked to summarise a meeting or call, or to say who agreed to do what.",
  promptTemplate,
  configSchema: {
    type: "object",
    properties: {
      audience: { type: "string", title: "Audience", description: "Who will read the minutes." },
      detail: { type: "string", title: "Detail", enum: ["brief", "full"] },
      follow_up: {
        type: "boolean",
        title: "Follow-up message",
        description: "Whether to draft a message to those who attended.",
      },
    },
  },
  defaultConfig: { audience: "colleagues who were not there", detail: "brief", follow_up: false },
};

import type { SkillTemplate } from "./template.ts";

const promptTemplate = `Review the code or diff in this conversation. If there is none, ask for it.

First work out what the change is meant to do. Then follow its main path and its failure paths with real values: empty, very large, repeated, and two at once.
{% if focus == "security" %}
Concentrate on security. Fetch the resource "Security checklist" and go through it.
{% elif focus == "performance" %}
Concentrate on speed: queries or requests inside loops, work that grows faster than its input, unbounded memory, and locks held during slow calls. Say at what size each would begin to hurt.
{% else %}
Look for wrong results first, then lost data, security, missing tests, and last for code that is hard to follow. If the change handles outside input or permissions, fetch the resource "Security checklist".
{% endif %}
Report at most {{ max_findings }} findings, the worst first. For each, give:
- the file and line, or a short quotation
- its weight: "must fix", "should fix" or "optional"
- the input or sequence of events that makes it go wrong
- the smallest change that puts it right

{% if include_style %}Put remarks on naming and layout in one short list at the end.{% else %}Leave out naming and layout unless they hide a fault.{% endif %} Where a finding depends on code that you cannot see, ask it as a question. Do not say that you ran anything unless you did.

End with a verdict: ready, ready after the "must fix" items, or needs another approach. Finding nothing is a fine result.`;

const securityChecklist = `- Does outside text reach a query, command, path, header or page without being bound or escaped?
- Is access checked on the server, for this very record, on every way to it?
- Can a caller make the server fetch an address of their choosing, also through a redirect?
- Can a secret reach a log, an error, an address or the repository?
- Is there a limit on the size, depth and rate of input?
- Can something change between a check and the action that relies on it?
- Are tokens random, compared in constant time, and able to expire?
- When a check fails with an error, is the request refused?`;

export const codeReview: SkillTemplate = {
  key: "code_review",
  name: "code-review",
  displayName: "Code review",
  category: "Engineering",
  description:
    "Reviews code for bugs, security holes and missing tests, and ranks the findings with a fix for each. Use when someone shares a diff, pull request or function and wants it checked. Not for writing new code.",
  promptTemplate,
  configSchema: {
    type: "object",
    properties: {
      focus: {
        type: "string",
        title: "Focus",
        enum: ["everything", "security", "performance"],
      },
      max_findings: { type: "integer", title: "Most findings", minimum: 1, maximum: 50 },
      include_style: {
        type: "boolean",
        title: "Remark on style",
        description: "Whether to comment on naming and layout too.",
      },
    },
  },
  defaultConfig: { focus: "everything", max_findings: 8, include_style: false },
  resources: [{ type: "INLINE", title: "Security checklist", ref: securityChecklist, lazy: true }],
};

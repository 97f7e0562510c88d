// The built-in skills. Installing one makes an ordinary skill, with no tie to its template.
import { notFound } from "@cadre/rules";
import { Input, invoke, Line, Maybe, operation } from "../platform/index.ts";
import { freeName, subjectOf } from "../sharing/index.ts";
import {
  BLANK_SKILL,
  createSkill,
  type Derived,
  derivedFrom,
  SKILL_FIELDS,
  type SkillContent,
} from "../skills/index.ts";
import { codeReview } from "./code-review.ts";
import { decisionMemo } from "./decision-memo.ts";
import { incidentReview } from "./incident-review.ts";
import { meetingNotes } from "./meeting-notes.ts";
import { paperHunter } from "./paper-hunter.ts";
import { releaseNotes } from "./release-notes.ts";
import { sqlQuery } from "./sql-query.ts";
import { supportReply } from "./support-reply.ts";
import type { SkillTemplate } from "./template.ts";
import { translateZhEn } from "./translate-zh-en.ts";
import { weeklyReportZh } from "./weekly-report-zh.ts";

const TEMPLATES: readonly SkillTemplate[] = [
  meetingNotes,
  codeReview,
  supportReply,
  decisionMemo,
  sqlQuery,
  incidentReview,
  releaseNotes,
  translateZhEn,
  weeklyReportZh,
  paperHunter,
];

export type SkillTemplateView = SkillTemplate & SkillContent & Derived;

let views: SkillTemplateView[] | undefined;

function view(template: SkillTemplate): SkillTemplateView {
  const content = { ...BLANK_SKILL, ...template };
  return { ...content, ...derivedFrom(content) };
}

export const listSkillTemplates = operation({
  name: "skill.listTemplates",
  input: Input({}),
  permission: "skill:read",
  effect: "read",
  run: () => (views ??= TEMPLATES.map(view)),
});

export const createSkillFromTemplate = operation({
  name: "skill.createFromTemplate",
  input: Input({ key: Line(200), name: Maybe(SKILL_FIELDS.name) }),
  permission: "skill:create",
  effect: "write",
  async run({ key, name }, call) {
    const template = TEMPLATES.find((candidate) => candidate.key === key);
    if (!template) throw notFound("skill template");
    const { key: _, ...skill } = template;
    const chosen = name ?? (await freeName(call, "skill", skill.name, "-"));
    const created = await invoke(createSkill, { ...skill, name: chosen }, call);
    call.subject = subjectOf(created, { detail: key });
    return created;
  },
});

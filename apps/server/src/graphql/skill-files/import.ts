import {
  IMPORT_OUTCOMES,
  type ImportEntry as ImportEntryView,
  importInTurn,
  type ImportProblem as ImportProblemView,
  importSkills,
  type SkillImport as SkillImportView,
} from "@cadre/core/skill-files";
import { GraphQLError } from "graphql";
import { builder, calling, SIGNED_IN } from "../builder.ts";
import { Skill } from "../skills/skills.ts";

/** More than half of what a request may cost, so that one request imports once. */
const IMPORTS = { cost: 60_000 };

builder.scalarType("File", {
  description: "A file of a GraphQL multipart request.",
  serialize: (file) => file,
  parseValue(value) {
    if (value instanceof File) return value;
    throw new GraphQLError("Send the file as a part of a multipart request.");
  },
});

const ImportOutcome = builder.enumType("ImportOutcome", { values: IMPORT_OUTCOMES });

const ImportEntry = builder.objectRef<ImportEntryView>("ImportEntry").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    path: t.exposeString("path", { description: "Of its SKILL.md in the upload." }),
    outcome: t.expose("outcome", { type: ImportOutcome }),
    skill: t.expose("skill", { type: Skill }),
    license: t.exposeString("license", { nullable: true }),
  }),
});

const ImportProblem = builder.objectRef<ImportProblemView>("ImportProblem").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    path: t.exposeString("path"),
    message: t.exposeString("message"),
    skipped: t.exposeBoolean("skipped", { description: "False when it came in, adjusted." }),
  }),
});

const SkillImport = builder.objectRef<SkillImportView>("SkillImport").implement({
  authScopes: SIGNED_IN,
  fields: (t) => ({
    skills: t.field({ type: [Skill], resolve: ({ entries }) => entries.map(({ skill }) => skill) }),
    entries: t.expose("entries", { type: [ImportEntry] }),
    problems: t.expose("problems", { type: [ImportProblem] }),
  }),
});

builder.mutationFields((t) => ({
  importSkills: t.field({
    type: SkillImport,
    description: "Takes a SKILL.md or a zip of skills. Importing again updates in place.",
    args: { file: t.arg({ type: "File", required: true }) },
    extensions: IMPORTS,
    ...calling(importSkills),
    resolve: (_parent, { file }, { caller }) => importInTurn(file, caller),
  }),
}));

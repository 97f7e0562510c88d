import type { EntryWords } from "./entry-texts.ts";
import type { EntryFragment } from "./generated/graphql.ts";

type Happening = Pick<EntryFragment, "operation" | "refusal" | "fields" | "detail">;

/** The server's marks inside a detail. The rest of it is names, which stay as they are. */
const marks: Record<string, RegExp> = {
  "shareable.setVisibility": /^[A-Z]+$/g,
  "shareable.setEnabled": /^(on|off)$/g,
  "shareable.grant": /^[A-Z]+(?=: )/g,
  "shareable.restoreRevision": /^revision/g,
  "user.update": /^(active|deactivated)(?=$|, )/g,
  "group.create": /^added/g,
  "group.update": /^added|(?<=^|; )removed/g,
};

const givesRoles = /^(user\.create$|invitation\.|setup\.from)/;

/** A refused field is whatever the caller sent, which may be "constructor". */
function wordFor<Word>(words: Record<string, Word>, key: string): Word | undefined {
  return Object.hasOwn(words, key) ? words[key] : undefined;
}

function detailInWords(operation: string, detail: string, words: EntryWords): string {
  if (givesRoles.test(operation)) return words.roleList(detail);
  if (operation.startsWith("role.")) return words.permissionList(detail.split(" "));
  const mark = wordFor(marks, operation);
  return mark ? detail.replace(mark, (found) => wordFor(words.marks, found) ?? found) : detail;
}

/** An entry in plain words. Whatever has no words yet shows as the server named it. */
export function describe(entry: Happening, words: EntryWords): { deed: string; notes: string } {
  const { operation, refusal, fields, detail } = entry;
  const [done, tried] = wordFor(words.operations, operation) ?? [operation, operation];
  const fieldNames = fields.map(
    (field) => wordFor(words.fields, field.replace(/^context\./, "")) ?? field,
  );
  const notes = [
    refusal && (wordFor(words.refusals, refusal) ?? refusal),
    detail && detailInWords(operation, detail, words),
    fields.length > 0 && words.fieldList(fieldNames),
  ];
  return { deed: refusal ? tried : done, notes: notes.filter(Boolean).join(" · ") };
}

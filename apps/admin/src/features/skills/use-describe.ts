import { useTexts } from "../../lib/texts.ts";
import type { FieldWords } from "../../ui/editor/ConflictDialog.tsx";
import { diffFiles } from "../../ui/shareable/file-diff.ts";
import { isWorded, useSkillWords } from "../../ui/shareable/skill-words.ts";
import type { BundledFile } from "./files.ts";
import { texts } from "./texts.ts";
import type { SkillValues } from "./values.ts";

/** Puts a field into words. Of the files, it tells only how they differ from `base`. */
export function useDescribe(base: SkillValues): FieldWords<SkillValues>["describe"] {
  const t = useTexts(texts);
  const inWords = useSkillWords();

  function describeFiles(files: BundledFile[]): string {
    const diff = diffFiles(base.files, files);
    const lines = (["added", "changed", "removed"] as const).flatMap((kind) =>
      diff[kind].map(
        ({ path, text }) => `${t.fileChanges[kind](path)}${text ? `\n${text}\n` : ""}`,
      ),
    );
    return lines.join("\n");
  }

  return (values, field) => {
    if (field === "files") return describeFiles(values.files);
    return isWorded(field) ? inWords(field, values[field]) : [values[field]].flat().join(", ");
  };
}

import type { SkillResource } from "@cadre/rules";
import { printSize } from "../../lib/file-size.ts";
import { useTexts } from "../../lib/texts.ts";
import type { Editor } from "../../ui/editor/use-editor.tsx";
import { notify } from "../../ui/notify.tsx";
import { commonTexts } from "../../ui/texts.ts";
import { MOST_UNSAVED_BYTES, readUpload } from "./file-content.ts";
import { pathProblem } from "./file-paths.ts";
import { fileTexts } from "./file-texts.ts";
import { type BundledFile, inPathOrder, isUnsaved } from "./files.ts";
import type { SkillValues } from "./values.ts";

export interface FileActions {
  /** Adds files, or replaces those with the same paths. */
  put: (...files: BundledFile[]) => void;
  rename: (file: BundledFile, path: string) => void;
  remove: (file: BundledFile) => void;
  /** Adds all of them, or none and answers why. */
  upload: (uploads: File[], folder: string) => Promise<string | undefined>;
}

function isListing({ type, ref }: SkillResource, file: BundledFile): boolean {
  return type === "FILE" && ref === file.path;
}

export function useFileActions(latest: () => Editor<SkillValues>): FileActions {
  const t = useTexts(fileTexts);
  const common = useTexts(commonTexts);

  function others(than: { path: string }[]): BundledFile[] {
    const paths = new Set(than.map(({ path }) => path));
    return latest().values.files.filter(({ path }) => !paths.has(path));
  }

  /** A resource follows its file, for someone who may change both. */
  function change(files: BundledFile[], resources = latest().values.resources): void {
    const editor = latest();
    editor.change({
      files: inPathOrder(files),
      ...(editor.mayChange("resources") && { resources }),
    });
  }

  const put = (...files: BundledFile[]): void => change([...others(files), ...files]);

  function rename(file: BundledFile, path: string): void {
    const { resources } = latest().values;
    change(
      [...others([file]), { ...file, path }],
      resources.map((it) => (isListing(it, file) ? { ...it, ref: path } : it)),
    );
  }

  function remove(file: BundledFile): void {
    const { resources } = latest().values;
    change(
      others([file]),
      resources.filter((it) => !isListing(it, file)),
    );
    function undo(): void {
      const restored = latest().values.resources.filter((it) => !isListing(it, file));
      for (const [index, resource] of resources.entries()) {
        if (isListing(resource, file)) restored.splice(index, 0, resource);
      }
      change([...others([file]), file], restored);
    }
    notify(t.deleted(file.path), { label: common.undo, run: undo });
  }

  async function upload(uploads: File[], folder: string): Promise<string | undefined> {
    const wanted = uploads.map((it) => ({ path: folder + it.name, upload: it }));
    const kept = others(wanted);
    const bytes = [...kept.filter(isUnsaved), ...uploads].reduce((sum, it) => sum + it.size, 0);
    if (bytes > MOST_UNSAVED_BYTES) return t.tooMuch(printSize(MOST_UNSAVED_BYTES));
    for (const { path } of wanted) {
      const problem = pathProblem(path, kept);
      if (problem) return t.notAdded(path, t.problems[problem]);
    }
    const files = await Promise.all(wanted.map((it) => readUpload(it.path, it.upload)));
    const replaced = latest().values.files.filter((old) =>
      files.some((it) => it.path === old.path),
    );
    put(...files);
    if (replaced.length > 0) {
      const paths = replaced.map(({ path }) => path).join(", ");
      notify(t.replaced(paths), { label: common.undo, run: () => put(...replaced) });
    }
    return undefined;
  }

  return { put, rename, remove, upload };
}

import { CombinedError } from "urql";
import { askToSignInAgain } from "../../lib/expiry.ts";
import { saveFile } from "../../lib/save-file.ts";
import { notifyError } from "../problems.tsx";

async function exportSkills(ids?: string[], name = "skills"): Promise<void> {
  try {
    const response = await requestZip(ids);
    saveFile(await response.blob(), `${name}.zip`);
  } catch (error) {
    const networkError = error as Error;
    notifyError(error instanceof CombinedError ? error : new CombinedError({ networkError }));
  }
}

async function requestZip(ids: string[] | undefined): Promise<Response> {
  const response = await fetch("/export/skills", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ ids }),
  });
  if (response.ok) return response;
  const { code, message } = (await response.json()) as { code: string; message: string };
  if (code !== "UNAUTHENTICATED") throw new CombinedError({ graphQLErrors: [message] });
  await askToSignInAgain();
  return requestZip(ids);
}

/** The function downloads those skills, or all the viewer's own, as NAME.zip. It shows any failure. */
export function useExportSkills(): typeof exportSkills {
  return exportSkills;
}

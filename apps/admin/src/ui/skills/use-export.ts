import { CombinedError } from "urql";
import { askToSignInAgain } from "../../lib/expiry.ts";
import { notifyError } from "../problems.tsx";

async function exportSkills(ids?: string[]): Promise<void> {
  try {
    await save(await requestZip(ids));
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

async function save(response: Response): Promise<void> {
  const disposition = response.headers.get("content-disposition") ?? "";
  const link = document.createElement("a");
  link.download = /filename="(.+?)"/.exec(disposition)?.[1] ?? "skills.zip";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  URL.revokeObjectURL(link.href);
}

/** The function downloads a zip of those skills, or of all the viewer's own, and shows any failure. */
export function useExportSkills(): (ids?: string[]) => Promise<void> {
  return exportSkills;
}

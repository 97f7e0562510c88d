import { Refusal, type RefusalCode } from "@cadre/rules";
import type { Remote } from "../../settings.ts";
import type { Library, Report } from "./report.ts";

const IMPORT = `mutation ($file: File!) {
  importSkills(file: $file) {
    entries { path outcome license skill { id name } }
    problems { path message skipped }
  }
}`;

interface Answer {
  data?: { importSkills: Report } | null;
  errors?: { message: string; extensions: { code: RefusalCode } }[];
  code?: RefusalCode;
  message?: string;
}

export function remoteLibrary({ url, apiKey }: Remote): Library {
  async function post(path: string, body: FormData | Blob): Promise<Response> {
    try {
      const headers = { authorization: `Bearer ${apiKey}` };
      return await fetch(url + path, { method: "POST", headers, body, redirect: "manual" });
    } catch (error) {
      const { message, code } = ((error as Error).cause ?? {}) as NodeJS.ErrnoException;
      const cause = message || code || "check CADRE_URL and CADRE_API_KEY";
      throw new Refusal("UNAVAILABLE", `${url} cannot be reached: ${cause}`);
    }
  }

  /** A proxy in front may answer with a page of its own. */
  const answerIn = async (response: Response): Promise<Answer> =>
    ((await response.json().catch(() => null)) ?? {}) as Answer;

  function refusalIn({ errors, ...answer }: Answer, { status }: Response): Refusal {
    const { code, message } = errors?.[0] ? { ...errors[0], ...errors[0].extensions } : answer;
    return new Refusal(code ?? "UNAVAILABLE", message ?? `${url} answered with status ${status}.`);
  }

  return {
    async import(file) {
      const form = new FormData();
      form.set("operations", JSON.stringify({ query: IMPORT }));
      form.set("map", JSON.stringify({ 0: ["variables.file"] }));
      form.set("0", file);
      const response = await post("/graphql", form);
      const answer = await answerIn(response);
      if (!answer.data) throw refusalIn(answer, response);
      return answer.data.importSkills;
    },
    async export(names) {
      const choice = new Blob([JSON.stringify({ names })], { type: "application/json" });
      const response = await post("/export/skills", choice);
      if (response.headers.get("content-type") === "application/zip") return response.body!;
      throw refusalIn(await answerIn(response), response);
    },
  };
}

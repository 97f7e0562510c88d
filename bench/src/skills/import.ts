import { type Result, unwrap } from "../lib/graphql.ts";

const IMPORT = `mutation ($file: File!) {
  importSkills(file: $file) { entries { outcome skill { id name } } problems { path message } }
}`;

/** Gives the skills' ids, and throws unless all of them had the outcome. */
export async function importSkills(
  url: string,
  auth: Record<string, string>,
  archive: Buffer<ArrayBuffer>,
  { count, outcome }: { count: number; outcome: string },
): Promise<string[]> {
  const body = new FormData();
  body.set("operations", JSON.stringify({ query: IMPORT }));
  body.set("map", JSON.stringify({ 0: ["variables.file"] }));
  body.set("0", new File([archive], "skills.zip"));
  const response = await fetch(`${url}/graphql`, { method: "POST", headers: auth, body });
  type Imported = { entries: { outcome: string; skill: { id: string } }[]; problems: object[] };
  const { entries, problems } = unwrap((await response.json()) as Result<Imported>);
  const { length } = entries.filter((entry) => entry.outcome === outcome);
  if (length !== count || problems.length > 0) {
    throw new Error(`${length} skills were ${outcome}: ${JSON.stringify(problems.slice(0, 3))}`);
  }
  return entries.map(({ skill }) => skill.id);
}

// Importing and exporting over HTTP, as a client does.
import { buffer } from "node:stream/consumers";
import { unzip, zip } from "@cadre/core/skill-files";
import { type Client, GraphQLRefusal } from "@cadre/testkit/client";

export type Tree = Record<string, string | Buffer>;

const IMPORT = `mutation ($file: File!) {
  importSkills(file: $file) {
    entries { path outcome license skill { id name revision } }
    problems { path message skipped }
  }
}`;

export function skillFile(name: string, body = "Do it.", moreKeys = "") {
  return `---\nname: ${name}\ndescription: Does ${name}.\n${moreKeys && `${moreKeys}\n`}---\n\n${body}\n`;
}

export function zipOf(tree: Tree) {
  const files = Object.entries(tree).map(([path, content]) => ({
    path,
    bytes: Buffer.from(content),
    executable: path.endsWith(".sh"),
  }));
  return buffer(zip(files));
}

export function formOf(content: string | Buffer, name = "SKILL.md") {
  const form = new FormData();
  form.set("operations", JSON.stringify({ query: IMPORT, variables: { file: null } }));
  form.set("map", JSON.stringify({ 0: ["variables.file"] }));
  form.set("0", new File([Buffer.from(content)], name));
  return form;
}

/** A tree is sent as a zip, and text as a bare SKILL.md. */
export async function imports({ url, headers }: Client, upload: Tree | Buffer | string) {
  const isTree = typeof upload !== "string" && !Buffer.isBuffer(upload);
  const body = formOf(isTree ? await zipOf(upload) : upload);
  const response = await fetch(`${url}/graphql`, { method: "POST", headers, body });
  const { data, errors } = (await response.json()) as any;
  if (errors) throw new GraphQLRefusal(errors[0]);
  return data.importSkills;
}

export async function exportsZip({ url, headers }: Client, choice: object = {}) {
  const response = await fetch(`${url}/export/skills`, {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
    body: JSON.stringify(choice),
  });
  if (response.ok) return Buffer.from(await response.arrayBuffer());
  const { message, code } = (await response.json()) as any;
  throw new GraphQLRefusal({ message, extensions: { code, status: response.status } });
}

export async function exportsTree(client: Client, choice: object = {}) {
  const { files } = await unzip(await exportsZip(client, choice));
  return Object.fromEntries(files.map(({ path, bytes }) => [path, bytes.toString()]));
}

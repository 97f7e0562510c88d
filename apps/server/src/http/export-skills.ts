// POST /export/skills. A zip is written as it is read, which a GraphQL answer cannot be.
import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { invoke, type Platform } from "@cadre/core/platform";
import { exportSkills, zip } from "@cadre/core/skill-files";
import { Refusal } from "@cadre/rules";
import { arrivalOf, identified } from "./caller.ts";
import { readJsonBody, sendRefusal } from "./json-body.ts";

export async function serveSkillExport(
  platform: Platform,
  publicUrl: string | undefined,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeader("cache-control", "no-store").setHeader("allow", "POST");
  try {
    if (request.method !== "POST") throw new Refusal("BAD_INPUT", "Use POST.", { status: 405 });
    const caller = await identified(arrivalOf(platform, request, publicUrl));
    const files = await invoke(exportSkills, await readJsonBody(request), caller);
    response.writeHead(200, {
      "content-type": "application/zip",
      "content-disposition": 'attachment; filename="skills.zip"',
    });
    // A failure from here on breaks the connection, so that half a zip never passes for a whole.
    await pipeline(zip(files), response);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_STREAM_PREMATURE_CLOSE") return;
    if (!(error instanceof Refusal) || response.headersSent) throw error;
    sendRefusal(response, error);
  }
}

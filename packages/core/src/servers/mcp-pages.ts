// The pages of a server's tool list, made fit for the MCP library to read.
import { isSpecType } from "@modelcontextprotocol/client";
import type { Json } from "../platform/index.ts";
import type { LeftOutTool } from "./entities.ts";
import { lengthOf } from "./foreign-text.ts";
import { MAX_LIST_LENGTH, MAX_TOOLS } from "./settings.ts";

function mended(listed: unknown): Json {
  const { name, title, description, inputSchema, annotations } = Object(listed) as Json;
  const isObject = typeof inputSchema !== "string" && !Array.isArray(inputSchema);
  return {
    name,
    description: description ?? title ?? undefined,
    inputSchema: isObject ? { type: "object", ...(inputSchema as Json) } : null,
    annotations: annotations ?? undefined,
  };
}

/** For one list. It drops what is malformed, and ends the list where it grows past the limits. */
export function pageMender(onLeftOut: (tool: LeftOutTool) => void): (page: unknown[]) => Json {
  let [count, length] = [0, 0];
  return (page) => {
    const tools: Json[] = [];
    for (const listed of page) {
      const tool = mended(listed);
      const name = typeof tool.name === "string" ? tool.name : "";
      if (++count > MAX_TOOLS || length > MAX_LIST_LENGTH) {
        onLeftOut({
          name,
          reason: "The list is too long. This tool and all after it are left out.",
        });
        return { tools, nextCursor: undefined };
      }
      const size = lengthOf(tool);
      if (size < Infinity && isSpecType.Tool(tool)) tools.push(tool);
      else onLeftOut({ name, reason: "It is not a valid MCP tool." });
      length += size < Infinity ? size : name.length;
    }
    return { tools };
  };
}

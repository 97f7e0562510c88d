import { Migration } from "@mikro-orm/migrations";
import { ACCESS } from "./0001/access.ts";
import { AGENT_DOCUMENTS } from "./0001/agent-documents.ts";
import { CHAT } from "./0001/chat.ts";
import { EMBEDDINGS } from "./0001/embeddings.ts";
import { FEEDBACK } from "./0001/feedback.ts";
import { GENERAL_PURPOSE_AGENT } from "./0001/general-purpose-agent.ts";
import { MODELS } from "./0001/models.ts";
import { PLATFORM } from "./0001/platform.ts";
import { SERVERS } from "./0001/servers.ts";
import { SHAREABLES } from "./0001/shareables.ts";

const IN_ORDER = [
  PLATFORM,
  ACCESS,
  MODELS,
  SHAREABLES,
  GENERAL_PURPOSE_AGENT,
  CHAT,
  FEEDBACK,
  SERVERS,
  EMBEDDINGS,
  AGENT_DOCUMENTS,
];

export default class Initial extends Migration {
  override up(): void {
    for (const sql of IN_ORDER) this.addSql(sql);
  }
}

// What differs between wires. Transport, deadlines, errors and caching are the same for all.
import type { JsonObject } from "../json.ts";
import type { Message, ResultPart } from "../messages.ts";
import type { ToolSpec } from "../model.ts";
import type { Quirk, Quirks } from "./quirks.ts";
import type { ReplyBuilder } from "./reply.ts";
import type { ModelOptions } from "./settings.ts";

export interface WrittenCall {
  id: string;
  name: string;
  arguments: string;
  result: ResultPart["text"];
}

/** An assistant message that says or calls something, in a form that every provider accepts. */
export interface Turn {
  message: Message;
  /** Whether the model that is being asked wrote it. */
  own: boolean;
  text: string;
  calls: WrittenCall[];
}

export interface Media {
  kind: "image" | "pdf";
  name: string;
  dataUrl: string;
}

export interface WireFormat {
  path: string;
  /** The field of the body that holds the conversation. */
  listField: string;
  /** The type of a piece of text in a user's message. */
  textType: string;
  /** Each quirk with the words that a refusal must all hold to reveal it. */
  signs: Partial<Record<Quirk, RegExp[]>>;
  fields(model: ModelOptions, quirks: Quirks, hasTools: boolean): JsonObject;
  tool(tool: ToolSpec): object;
  turn(turn: Turn, quirks: Quirks): object[];
  media(media: Media): object;
  /** Returns what takes the events of one stream. */
  read(reply: ReplyBuilder): (event: JsonObject) => void;
}

export { readInBackground } from "./background.ts";
export { OpenApiError } from "./error.ts";
export { MAX_DESCRIPTION_BYTES } from "./parse.ts";
export { buildRequest } from "./request.ts";
export type * from "./types.ts";

import type { Platform } from "../platform/index.ts";

export const SERVER_ENTITIES = [];

export function installServers(_platform: Platform): void {}

export function pathFolders(): string[];
export function findOnPath(name: string): string | undefined;
export function cacheDir(): string;
export function findCondaTool(): string | undefined;
export function installFromCondaForge(tool: string, name: string, packages: string[]): boolean;
export function installInCache(name: string, install: (folder: string) => boolean): boolean;

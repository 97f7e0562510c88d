export { exportSkills } from "./export.ts";
export { importInTurn, importSkills } from "./import.ts";
export { uploadTooLarge } from "./limits.ts";
export { dependenciesOf, isClutter } from "./paths.ts";
export type { ImportProblem } from "./problems.ts";
export { IMPORT_OUTCOMES, type ImportEntry, type SkillImport } from "./storing.ts";
export { unzip } from "./unzip.ts";
export { isExecutable, type PackedFile, zip } from "./zip.ts";

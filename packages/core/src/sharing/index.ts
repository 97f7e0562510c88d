export { Grant, Shareable, ShareableFile, SHARING_ENTITIES } from "./entities.ts";
export * from "./grants.ts";
export {
  deleteForGood,
  getShareable,
  ResourceInput,
  moveToTrash,
  restoreFromTrash,
  setEnabled,
} from "./lifecycle.ts";
export * from "./reach.ts";
export * from "./reading.ts";
export * from "./saving.ts";
export * from "./kinds.ts";
export * from "./duplicate.ts";
export * from "./history.ts";
export * from "./watching.ts";
export * from "./facts.ts";

export { Shareable, SHARING_ENTITIES } from "./entities.ts";
export * from "./grants.ts";
export { deleteForGood, moveToTrash, restoreFromTrash, setEnabled } from "./lifecycle.ts";
export * from "./reach.ts";
export * from "./reading.ts";
export * from "./saving.ts";
export * from "./kinds.ts";

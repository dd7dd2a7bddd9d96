export type { StagedSet } from "@hubward/changes/sets";
export { asOperator, previewStaged, toStagedSet } from "./apply.ts";
export { readStagedFile } from "./file.ts";
export { openStage, type StageOptions } from "./staging.ts";

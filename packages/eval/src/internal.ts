// Only for Hubward's other packages: any release may change these.
export { replayers } from "./players/replay.ts";
export { readResult, writeComparison, writeReports } from "./report/files.ts";
export { textComparison, textReport } from "./report/text.ts";
export { openCheckpoint } from "./run/checkpoint.ts";
export { compare } from "./score/compare.ts";
export { unjudgedNotice } from "./score/summary.ts";
export { listTools } from "./stage/survey.ts";
export { BUILT_IN_SUITES } from "./suite/load.ts";

export { choosePlayer } from "./players/choose.ts";
export type { Player } from "./players/player.ts";
export { replayers } from "./players/replay.ts";
export { openCheckpoint } from "./run/checkpoint.ts";
export { runEval, type RunOptions } from "./run/run.ts";
export { compare } from "./score/compare.ts";
export type { Server } from "./stage/server.ts";
export { listTools } from "./stage/survey.ts";
export { BUILT_IN_SUITES, type Case, loadCases } from "./suite/load.ts";

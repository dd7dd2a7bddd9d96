export { choosePlayer } from "./players/choose.ts";
export type { Player } from "./players/player.ts";
export { runEval, type RunOptions } from "./run/run.ts";
export { type Case, loadCases } from "./suite/load.ts";

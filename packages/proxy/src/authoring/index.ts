export { catalogueSurface, type Surface, surfaceOf } from "../decision/surface.ts";
export { loadPolicy } from "../policy/load.ts";
export type { Diagnostic, Policy } from "../policy/policy.ts";
export { Pins } from "../relay/pins.ts";
export { checkPolicy } from "./check.ts";
export { type Explanation, explainCall } from "./explain.ts";
export { initPolicy } from "./init.ts";
export { replayLog } from "./replay.ts";

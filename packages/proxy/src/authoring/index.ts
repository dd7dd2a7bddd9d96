export { catalogueSurface, declaredHost, type Surface, isHubwardServer, surfaceOf } from "../decision/surface.ts";
export { loadPolicy } from "../policy/load.ts";
export type { Diagnostic, Policy } from "../policy/policy.ts";
export { Fingerprints } from "../relay/fingerprints.ts";
export { checkPolicy, requireEnforceable } from "./check.ts";
export { type Explanation, explainCall } from "./explain.ts";
export { initPolicy } from "./init.ts";
export { replayLog } from "./replay.ts";

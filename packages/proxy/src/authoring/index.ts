export { catalogueSurface, declaredHost, type Surface, isHubwardServer, surfaceOf } from "../decision/surface.ts";
export { findServer, fullName, requireDistinct } from "../gateway/names.ts";
export { loadPolicy } from "../policy/load.ts";
export type { Diagnostic, Policy } from "../policy/policy.ts";
export { Fingerprints } from "../relay/fingerprints.ts";
export { checkAcross, checkPolicy, requireEnforceable, type Trial } from "./check.ts";
export { type Explanation, explainAcross, explainCall } from "./explain.ts";
export { initGatewayPolicy, initPolicy, type ListedServer } from "./init.ts";
export { type Replay, replayLog } from "./replay.ts";

export type { Caller } from "./call/call.ts";
export { createServer, type Server } from "./server.ts";
export type { ServerOptions } from "./settings.ts";
export { type ScopeReport, scopeReport } from "./scope-report.ts";
export { LOGIN_SCOPES } from "./scopes.ts";
export { textsInForce } from "./texts.ts";
export type { Narrowing } from "./view.ts";

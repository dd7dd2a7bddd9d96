// Only for Hubward's other packages: any release may change these.
export { adoptTool } from "./custom/define.ts";
export { type ScopeReport, scopeReport } from "./scope-report.ts";
export { LOGIN_SCOPES } from "./scopes.ts";
export { textsInForce } from "./texts.ts";

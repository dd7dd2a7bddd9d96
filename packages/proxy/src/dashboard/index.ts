export type { Overview } from "./api.ts";
export type { Assets } from "./app.ts";
export type { ViewedApproval } from "./decisions.ts";
export { createGatewayDashboard, type GatewayDashboard } from "./gateway.ts";
export type { Review } from "./reviews.ts";
export { serveDashboard } from "./serve.ts";
export type { Session } from "./session.ts";
export type { OpenServer, UndoPreview } from "./undoer.ts";

export type { Overview } from "./api.ts";
export type { Review } from "./reviews.ts";
export { type Assets, serveDashboard } from "./serve.ts";
export type { OpenServer, UndoPreview } from "./undoer.ts";

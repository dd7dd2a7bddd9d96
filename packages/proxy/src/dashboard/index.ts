export type { Overview, Review } from "./api.ts";
export { type Assets, type DashboardHandle, serveDashboard } from "./serve.ts";

export { compose } from "./compose.ts";
export type { ComposeOptions } from "./job.ts";
export type { View } from "./view.ts";

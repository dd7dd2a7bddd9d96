export { compose } from "./compose.ts";
export type { ComposeOptions } from "./context.ts";
export type { View } from "./view.ts";

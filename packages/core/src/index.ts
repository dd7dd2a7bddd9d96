export { effectOf } from "./call-facts.ts";
export { type Catalogue, catalogue } from "./catalogue.ts";
export type * from "./generated/types.ts";
export { normalise } from "./normalise.ts";
export type { Effect, Tool } from "./tool.ts";
export { validate } from "./validate.ts";
export { toWire, type WireTool } from "./wire.ts";

export { memoryStore } from "./memory.ts";
export { openStore } from "./open.ts";
export type { Line, Store } from "./store.ts";

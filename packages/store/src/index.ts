export { memoryStore } from "./memory.ts";
export { defaultStore, openStore } from "./open.ts";
export type { Line, Store } from "./store.ts";

export { memoryStore, openStore } from "./open.ts";
export type { Line, Store } from "./store.ts";

// Only for Hubward's other packages: any release may change these.
export type { AuditIndexFilter, AuditIndexRow } from "./audit-index.ts";
export { storeKind } from "./location.ts";
export { defaultStore, inspectStore } from "./open.ts";
export type { Logs, Transaction, Values } from "./store.ts";
export type { ChangeSetFilter, ChangeSetRow, HistoryFilter } from "./tables.ts";

// Only for Hubward's other packages: any release may change these.
export { AUDIT_FIELDS, type AuditField, type AuditIndexFilter, type AuditIndexRow } from "./audit-index.ts";
export { storeKind } from "./location.ts";
export { defaultStore, inspectStore } from "./open.ts";
export type { OutboxRow } from "./outbox.ts";
export type { Logs, Transaction, Values } from "./store.ts";
export type { ChangeSetFilter, ChangeSetRow, HistoryFilter } from "./tables.ts";

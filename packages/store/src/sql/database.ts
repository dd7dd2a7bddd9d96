import type { Kysely } from "kysely";
import type { AuditIndexRow } from "../audit-index.ts";
import type { OutboxRow } from "../outbox.ts";
import type { ApprovalRow, ChangeSetRow, HistoryRow, StepRow } from "../tables.ts";

export interface Tables {
  /** One row. */
  hubward_store: { id: number; version: number };
  entries: { kind: string; id: string; expires_at: number; value: string };
  lines: { log: string; number: number; text: string };
  /** `revision` grows with every change to any row. */
  change_sets: ChangeSetRow & { revision: number };
  change_steps: StepRow;
  history: HistoryRow & { position: number };
  approvals: ApprovalRow;
  outbox: OutboxRow;
  audit_index: Omit<AuditIndexRow, "text">;
  audit_texts: Pick<AuditIndexRow, "number" | "text">;
}

export type Database = Kysely<Tables>;

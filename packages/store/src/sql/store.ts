import type { Store, Transaction, TransactionOptions } from "../store.ts";
import { auditIndexTable } from "./audit-index.ts";
import { approvalTable, changeSetTable, historyTable, stepTable } from "./change-sets.ts";
import { sqlLogs } from "./logs.ts";
import type { Database } from "./database.ts";
import { outboxTable } from "./outbox.ts";
import { sqlValues, sweeper } from "./values.ts";

/** Runs `work` in a transaction that no other runs beside, in the way of one database. */
export type Exclusively = <Result>(
  work: (transaction: Database) => Promise<Result>,
  options: Required<TransactionOptions>,
) => Promise<Result>;

export function sqlStore(db: Database, exclusively: Exclusively, now: () => number): Store {
  const sweep = sweeper(now);
  const own = {};
  const operationsOn = (connection: Database): Transaction => ({
    ...sqlValues(connection, now, sweep),
    ...sqlLogs(connection),
    changeSets: changeSetTable(connection),
    steps: stepTable(connection),
    history: historyTable(connection),
    approvals: approvalTable(connection),
    outbox: outboxTable(connection, own),
    auditIndex: auditIndexTable(connection),
  });
  return {
    ...operationsOn(db),
    transaction: (work, { durable = true } = {}) => exclusively((inner) => work(operationsOn(inner)), { durable }),
    now,
    close: () => db.destroy(),
  };
}

import type { AuditIndexTable } from "./audit-index.ts";
import type { OutboxTable } from "./outbox.ts";
import type { ApprovalTable, ChangeSetTable, HistoryTable, StepTable } from "./tables.ts";

/** One line of a log. Lines are numbered from 1, without gaps. */
export interface Line {
  number: number;
  text: string;
}

export type Range = { limit: number } & ({ after: number } | { before: number });

/** Values that expire. A lifetime may be `Infinity`. */
export interface Values {
  put(key: string, value: string, lifetimeMs: number): Promise<void>;
  get(key: string): Promise<string | undefined>;
  /** Removes the value and returns it, to one caller only. */
  take(key: string): Promise<string | undefined>;
  /** Adds one to a counter, which lives for `lifetimeMs` from its first count, and returns the new count. */
  count(key: string, lifetimeMs: number): Promise<number>;
  /** Puts `value` only if the key now holds `expected`, and says whether it did. */
  swap(key: string, expected: string | undefined, value: string, lifetimeMs: number): Promise<boolean>;
  /** The values of all keys of the form `KIND:…`, in no order. */
  list(kind: string): Promise<string[]>;
}

/** Logs that grow at their end, and may lose their start. */
export interface Logs {
  /** Adds the line that `write` makes from the last one. It is asked again if another line got there first. */
  append(log: string, write: (last: Line | undefined) => string): Promise<Line>;
  /** The lines nearest to a number: oldest first after it, or newest first before it. */
  read(log: string, range: Range): Promise<Line[]>;
  /** Those of the lines with these numbers that there are, in no order. */
  pick(log: string, numbers: number[]): Promise<Line[]>;
  /** Removes the lines before a number, which must not be past that of the last. */
  trim(log: string, before: number): Promise<void>;
}

export interface Transaction extends Values, Logs {
  changeSets: ChangeSetTable;
  steps: StepTable;
  history: HistoryTable;
  approvals: ApprovalTable;
  outbox: OutboxTable;
  auditIndex: AuditIndexTable;
}

export interface TransactionOptions {
  /** Whether to wait for the disk, so that a power cut cannot undo it. True by default. */
  durable?: boolean;
}

/** Each operation is atomic, so that processes which share a store cannot both win a race. */
export interface Store extends Transaction {
  /**
   * Stores all that `work` does, or nothing if it throws. Transactions run one at a time, also between processes, so
   * `work` must wait for nothing but its argument.
   */
  transaction<Result>(
    work: (transaction: Transaction) => Promise<Result>,
    options?: TransactionOptions,
  ): Promise<Result>;
  /** The time by which values expire. */
  now(): number;
  close(): Promise<void>;
}

export function kindOf(key: string): string {
  return /^([\w-]{1,64}):/.exec(key)?.[1] ?? "";
}

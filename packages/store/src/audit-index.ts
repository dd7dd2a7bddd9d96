/** The columns that events are filtered by. */
export const AUDIT_FIELDS = ["caller", "tool", "server", "repository", "effect", "result", "category"] as const;

export type AuditField = (typeof AUDIT_FIELDS)[number];

/** What an event of the audit log is found by. It only points at lines, and can be made again from them. */
export interface AuditIndexRow extends Record<AuditField, string> {
  number: number;
  /** The line of its latest outcome. */
  outcome: number | null;
  time: number;
  /** Null for an event that is too long to keep twice. Every search gives such a row. */
  text: string | null;
}

export interface AuditIndexFilter {
  after: number;
  before: number;
  limit: number;
  /** The values that each field may have. */
  fields?: Partial<Record<AuditField, string[]>>;
  /** From this time on. */
  since?: number;
  /** Before this time. */
  until?: number;
  /** A part of `text`, in which no character is special. */
  search?: string;
}

export interface AuditIndexTable {
  /** Adds or replaces rows, each of a different number. */
  put(rows: AuditIndexRow[]): Promise<void>;
  /** Newest first. Long values are compared by their start, so it may give more than what matches, but never less. */
  find(filter: AuditIndexFilter): Promise<Pick<AuditIndexRow, "number" | "outcome">[]>;
  /** The first distinct values of a field, in order, without the empty one. */
  listValues(field: AuditField, limit: number): Promise<string[]>;
  /** Removes the rows before a number. */
  prune(before: number): Promise<void>;
}

/** What an event of the audit log is found by. It only points at lines, and can be made again from them. */
export interface AuditIndexRow {
  number: number;
  /** The line of its latest outcome. */
  outcome: number | null;
  caller: string;
  tool: string;
  result: string;
  category: string;
  /** Null for an event that is too long to keep twice. Every search gives such a row. */
  text: string | null;
}

export interface AuditIndexFilter extends Partial<Pick<AuditIndexRow, "caller" | "tool" | "category">> {
  after: number;
  before: number;
  limit: number;
  results?: string[];
  /** A part of `text`, in which no character is special. */
  search?: string;
}

export interface AuditIndexTable {
  /** Adds or replaces rows, each of a different number. */
  put(rows: AuditIndexRow[]): Promise<void>;
  /** Newest first. Long values are compared by their start, so it may give more than what matches, but never less. */
  find(filter: AuditIndexFilter): Promise<Pick<AuditIndexRow, "number" | "outcome">[]>;
}

/** A message that has not been delivered yet. */
export interface OutboxRow {
  id: string;
  /** Whose it is to deliver. */
  audience: string;
  review: string;
  /** A review's messages leave in this order. */
  position: number;
  attempts: number;
  created_at: number;
  due_at: number;
  body: string;
}

export interface OutboxTable {
  /** Names the audience of the reviews that are queued through this `Store`. Other processes do not see it. */
  setAudience(audience: string): Promise<void>;
  getAudience(): Promise<string | undefined>;
  /** The row is due at once, behind the others of its review. Call it in a transaction. */
  add(row: Omit<OutboxRow, "position" | "attempts" | "due_at">): Promise<void>;
  /** The oldest row that is due, and that no earlier one of its review holds back. */
  findNext(audience: string, now: number): Promise<OutboxRow | undefined>;
  /** Counts a failed attempt. */
  postpone(id: string, dueAt: number): Promise<void>;
  remove(id: string): Promise<void>;
  measure(audience: string): Promise<{ count: number; oldest: number | undefined }>;
  /** Removes the rows that were created before `time`. */
  prune(time: number): Promise<void>;
}

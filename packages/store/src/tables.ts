/** The columns by which change sets are found and pruned. `body` is the whole set, as JSON. */
export interface ChangeSetRow {
  id: string;
  keeper: string;
  server: string;
  caller: string;
  digest: string;
  target: string;
  relay_id: string | null;
  state: string;
  created_at: number;
  expires_at: number;
  /** Until when it bears on a repeat of its call. */
  open_until: number;
  /** When it is forgotten. Whoever has made it decides that, so processes with other settings can share a store. */
  kept_until: number;
  body: string;
}

/** A change set's place in the review queue. Enough to list it without reading the set's body. */
export interface ApprovalRow {
  change_set: string;
  tool: string;
  summary: string;
}

export interface QueueRow extends ApprovalRow, Pick<ChangeSetRow, "caller" | "state" | "created_at" | "expires_at"> {
  revision: number;
}

type Indexed = "id" | "keeper" | "server" | "caller" | "digest" | "target" | "relay_id";

export interface ChangeSetFilter extends Partial<Record<Indexed, string>> {
  states?: string[];
  openAt?: number;
  expiredAt?: number;
  limit?: number;
}

export interface ChangeSetTable {
  /** Adds or replaces a row. Call it in a transaction. */
  put(row: ChangeSetRow): Promise<void>;
  /** The bodies of the sets that match, the one last put first. */
  find(filter: ChangeSetFilter): Promise<string[]>;
  /** Removes the sets that were kept until before `time`, with their approvals and steps. */
  prune(time: number): Promise<void>;
}

/** How far one step of a set has come, as JSON. `change_set` is the `target` of the set's rows. */
export interface StepRow {
  change_set: string;
  step: string;
  body: string;
}

export interface StepTable {
  /** Adds or replaces a row. */
  put(row: StepRow): Promise<void>;
  list(changeSet: string): Promise<StepRow[]>;
}

export interface ApprovalTable {
  add(row: ApprovalRow): Promise<void>;
  /** Oldest first. */
  list(filter: { expiresAfter: number; caller?: string; server?: string }): Promise<QueueRow[]>;
}

/** One write or set as its caller knows it, however many rows it has among the change sets. */
export interface HistoryRow {
  change_set: string;
  caller: string;
  /** 1 while it has only been shown. */
  is_preview: number;
  kept_until: number;
}

export interface HistoryFilter {
  caller?: string;
  withPreviews?: boolean;
  /** The id of the last set of the page before. */
  before?: string;
  limit: number;
}

export interface HistoryTable {
  /** A set takes its place when it is first put, and again when it stops being a preview. Call it in a transaction. */
  put(row: HistoryRow): Promise<void>;
  /** The ids of the sets, newest first. */
  list(filter: HistoryFilter): Promise<string[]>;
}

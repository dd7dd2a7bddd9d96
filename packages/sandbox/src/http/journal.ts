const MAX_ENTRIES = 10_000;

export interface JournalEntry {
  method: string;
  /** As it was sent: `/api/v3/repos/acme/app/issues/1`. */
  path: string;
  query: Record<string, string>;
  /** As in GitHub's description: `/repos/{owner}/{repo}/issues/{issue_number}`, or `/graphql`. Absent if unknown. */
  route: string | undefined;
  /** Absent without a valid token. */
  login: string | undefined;
  /** Absent until the request is answered. */
  status: number | undefined;
  /** A GraphQL request's operation name and top-level fields. */
  graphql?: { operation: string | undefined; fields: string[] };
  /** Whether the request tried to change something, whatever came of it. */
  mutation: boolean;
}

export class Journal {
  /** Always the same array, so that it can be held on to. */
  readonly entries: JournalEntry[] = [];

  add(entry: JournalEntry): void {
    if (this.entries.push(entry) > MAX_ENTRIES) this.entries.shift();
  }

  clear(): void {
    this.entries.length = 0;
  }
}

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Audit, DAY_MS } from "@hubward/changes";
import { type ActivityFilter, recordsIn, verifyChain } from "@hubward/proxy/records";
import { openStore, type Store } from "@hubward/store";
import { median } from "./median.ts";
import { markdown, shown } from "./table.ts";

const PAGE = 100;
const ROUNDS = 5;
const DAYS = 100;
const CALLS_A_TRANSACTION = 500;
const NOW = Date.now();
const daysAgo = (days: number): number => NOW - days * DAY_MS;

/** `busy` makes half of all calls, none in acme/app, which has all the others. No index can tell that in advance. */
const FILTERS: Record<string, ActivityFilter> = {
  "a busy caller": { caller: "busy" },
  "a caller with one call, the oldest": { caller: "once" },
  "an absent caller": { caller: "nobody" },
  "an absent repository": { repository: "acme/none" },
  "a rare effect": { effect: "destructive" },
  "a day, three months ago": { since: daysAgo(91), until: daysAgo(90) },
  "an absent time": { since: daysAgo(-1) },
  "a bot's changes of last week": { caller: "bot-3", result: "changes", since: daysAgo(7) },
  "a common server and a rare caller": { server: "github", caller: "once" },
  "a common server, effect and result, and an absent tool": {
    server: "github",
    effect: "read",
    result: "allowed",
    tool: "none",
  },
  "two common values that never meet": { caller: "busy", repository: "acme/app" },
  "the same, with a server, an effect and a time": {
    caller: "busy",
    repository: "acme/app",
    server: "github",
    effect: "read",
    since: daysAgo(DAYS),
  },
  "a page from the middle": { effect: "write", until: daysAgo(DAYS / 2) },
  "words: common": { search: "looks good" },
  "words: absent, in last week": { search: "no such words", since: daysAgo(7) },
  "words: absent": { search: "no such words" },
};

/** Filters, and then prunes, a log of so many lines. A PostgreSQL database must be empty. */
export async function measureAudit({ lines, postgres }: { lines: string; postgres?: string }): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "hubward-bench-"));
  const locations = { SQLite: join(folder, "hubward.db"), ...(postgres && { PostgreSQL: postgres }) };
  const columns: Map<string, number>[] = [];
  try {
    for (const location of Object.values(locations)) {
      const store = await openStore(location);
      columns.push(await measure(store, Number(lines)).finally(() => store.close()));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  const rows = [...(columns[0]?.keys() ?? [])].map((name) =>
    [name].concat(columns.map((column) => shown(column.get(name)))),
  );
  return markdown(
    [`${shown(Number(lines))} lines; a page of ${PAGE}, median of ${ROUNDS}; in ms`, ...Object.keys(locations)],
    rows,
  );
}

async function measure(store: Store, lines: number): Promise<Map<string, number>> {
  const { activity, audit, pruning } = recordsIn(store);
  if ((await audit.length()) > 0) throw new Error("This store has a log already, and the benchmark would prune it.");
  await fill(store, lines / 2);
  const times = new Map([["indexing all of it, once", await time(() => activity.index.catchUp())]]);
  const jobs = Object.entries(FILTERS).map(([name, filter]) => ({
    name,
    run: (): Promise<unknown> => activity.find(filter, PAGE),
  }));
  for (const { name, run } of [...jobs, { name: "the lists to filter by", run: () => activity.listChoices() }]) {
    const rounds: number[] = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await time(run));
    times.set(name, median(rounds));
  }
  times.set("pruning a tenth", await time(() => pruning.prune(daysAgo(0.9 * DAYS), "bench")));
  const verification = await verifyChain(audit.texts());
  if (!verification.intact) throw new Error(verification.problem);
  return times;
}

async function time(run: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await run();
  return performance.now() - start;
}

async function fill(store: Store, calls: number): Promise<void> {
  for (let first = 0; first < calls; first += CALLS_A_TRANSACTION) {
    await store.transaction(
      async (transaction) => {
        let now = 0;
        const audit = new Audit(transaction, () => now);
        for (let call = first; call < Math.min(calls, first + CALLS_A_TRANSACTION); call++) {
          now = Math.round(daysAgo(DAYS * (1 - call / calls)));
          await logCall(audit, call);
        }
      },
      { durable: false },
    );
  }
}

async function logCall(audit: Audit, call: number): Promise<void> {
  const isBusy = call % 2 === 1;
  const effect = call % 50_021 === 1 ? "destructive" : call % 11 === 0 ? "write" : "read";
  const [repo, issue_number] = [isBusy ? `service-${call % 199}` : "app", 1 + (call % 5003)];
  const own = effect === "read" ? { method: "get" } : { body: `This looks good to me, as did change ${call}.` };
  const number = await audit.decision({
    server: call % 13 === 5 ? "files" : "github",
    caller: call === 0 ? "once" : isBusy ? "busy" : `bot-${call % 499}`,
    tool: { read: "issue_read", write: "add_issue_comment", destructive: "merge_pull_request" }[effect],
    effect,
    repository: `acme/${repo}`,
    target: `#${issue_number}`,
    arguments: { owner: "acme", repo, issue_number, ...own },
    policy: "0123456789ab",
    rule: effect,
    verdict: "allow",
    reason: "The policy allows it.",
    dispatched: true,
  });
  await audit.outcome(number, { outcome: "ok", written: effect === "read" ? undefined : true, duration_ms: 12 });
}

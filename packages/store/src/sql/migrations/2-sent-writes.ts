import type { AuditDecision, AuditEvent, AuditOutcome } from "@hubward/core/formats";
import { digest, REDACTED } from "@hubward/core/internal";
import type { Database } from "../database.ts";
import { sqlLogs } from "../logs.ts";
import { placeOf } from "../values.ts";
import { digestInStore1 } from "./2-digests.ts";

const PAGE = 500;
/** How long store 1 held a write of unknown outcome. */
const HELD_MS = 24 * 60 * 60_000;

/** A call that the log of store 1 shows as sent. */
export interface Sent {
  line: number;
  time: number;
  decision: AuditDecision;
  outcome?: Omit<AuditOutcome, "type" | "decision">;
  /** Its digest, if a repeat of it was still being refused. */
  heldAs?: string;
}

/** What store 1 knew of an approval's call without its log. */
type Approved = Map<string, { digest: string; created_at: string }>;

export function parseStore1<Value>(text: string): Value {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the store's version vouches for the shape
  return JSON.parse(text) as Value;
}

export async function takeValue(db: Database, key: string): Promise<string | undefined> {
  const taking = db.deleteFrom("entries").where((row) => row.and(placeOf(key)));
  return (await taking.returning("value").executeTakeFirst())?.value;
}

/**
 * The calls that spent one of `approvals`, and the writes whose outcome is unknown. The marks that held those are
 * removed. Their keys are hashed, so each is found by working its key out from the log.
 */
export async function takeSent(db: Database, approvals: Approved): Promise<Sent[]> {
  const sent = await readSent(db, approvals);
  const doubtful = sent.filter(isInDoubt);
  for (const write of doubtful) {
    const { tool, arguments: args = {}, approval = "" } = write.decision;
    const digests = [approvals.get(approval)?.digest, digestInStore1(tool, args), digest([tool, args])];
    write.heldAs = await takeMark(db, write, digests);
  }

  // The log has some arguments only in part, but each caller also had a list of the digests that awaited a read.
  for (const [key, writes] of groupByList(doubtful)) {
    const digests = Object.keys(parseStore1<object>((await takeValue(db, key)) ?? "{}"));
    for (const write of writes.filter(isAbridged)) write.heldAs ??= await takeMark(db, write, digests);
  }
  return sent;
}

/** Newest first, so that a mark goes to the last attempt at its write. */
async function readSent(db: Database, approvals: Approved): Promise<Sent[]> {
  const sent: Sent[] = [];
  const outcomes = new Map<number, Sent["outcome"]>();
  const firstAsked = [...approvals.values()].reduce((min, one) => Math.min(min, Date.parse(one.created_at)), Infinity);
  let since: number | undefined;
  for await (const { number: line, time: written, event } of readBackwards(db)) {
    const time = Date.parse(written);
    since ??= Math.min(time - HELD_MS, firstAsked);
    if (time < since) break;
    if (event.type === "outcome") {
      const { type: _type, decision, ...outcome } = event;
      outcomes.set(decision, outcome);
    } else if (event.type === "decision" && event.dispatched) {
      const call: Sent = { line, time, decision: event, outcome: outcomes.get(line) };
      outcomes.delete(line);
      if (approvals.has(event.approval ?? "") || isInDoubt(call)) sent.push(call);
    }
  }
  return sent;
}

export async function* readBackwards(db: Database): AsyncGenerator<AuditEvent> {
  const logs = sqlLogs(db);
  for (let before: number | undefined = Infinity; before !== undefined;) {
    const page = await logs.read("audit", { before, limit: PAGE });
    for (const { text } of page) yield parseStore1<AuditEvent>(text);
    before = page.at(-1)?.number;
  }
}

async function takeMark(db: Database, write: Sent, digests: (string | undefined)[]): Promise<string | undefined> {
  for (const one of digests) if (one && (await takeValue(db, keyOf("write", write, one))) !== undefined) return one;
  return undefined;
}

function groupByList(writes: Sent[]): Map<string, Sent[]> {
  const groups = new Map<string, Sent[]>();
  for (const write of writes) {
    const key = keyOf("doubts", write, "");
    const group = groups.get(key) ?? [];
    group.push(write);
    groups.set(key, group);
  }
  return groups;
}

function keyOf(kind: string, { decision: { caller, server } }: Sent, name: string): string {
  return JSON.stringify([kind, caller, server, name]);
}

function isInDoubt({ decision: { effect = "read", arguments: args }, outcome }: Sent): boolean {
  return effect !== "read" && args?.confirm !== false && (outcome?.outcome ?? "unknown") === "unknown";
}

function isAbridged({ decision: { arguments: args } }: Sent): boolean {
  return args === undefined || JSON.stringify(args).includes(REDACTED);
}

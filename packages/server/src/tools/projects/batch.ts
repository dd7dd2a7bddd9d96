import type { ProjectsWriteUpdateProjectItemsOutput } from "@hubward/core";
import { Failure, type FailureCode, invalidArguments, type JsonObject } from "@hubward/core/internal";
import type { Writer } from "@hubward/github";
import type { Attempt, Draft, Interrupted } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { reportFailure, runInSeries } from "../shared/series.ts";
import type { Assignment } from "./assignment.ts";
import type { ItemUpdate } from "./item-update.ts";

/** What has become of one entry of `items`. An update that is still needed has been written once the batch has run. */
type Entry = Update | Failure;

interface Update extends ItemUpdate {
  /** An interrupted attempt has made it. */
  hasLanded?: boolean;
}

/** These are about one item. Any other failure of a plan refuses the whole batch. */
const OF_ONE_ITEM = new Set<FailureCode>(["invalid_arguments", "not_found", "forbidden", "conflict"]);

/** Waits for every item's plan. An item that cannot be planned does not hold up the others, unless none can. */
export async function gather(plans: Promise<ItemUpdate>[]): Promise<Entry[]> {
  const entries = (await Promise.all(plans.map((plan) => plan.catch(asItemFailure)))).map(withoutRepeats);
  if (!entries.some(isUpdate)) throw failureOf(entries);
  return entries;
}

export function isUpdate(entry: Entry): entry is Update {
  return !(entry instanceof Failure);
}

function asItemFailure(error: unknown): Failure {
  if (error instanceof Failure && OF_ONE_ITEM.has(error.code)) return error;
  throw error;
}

function withoutRepeats(entry: Entry, index: number, entries: Entry[]): Entry {
  if (!isUpdate(entry)) return entry;
  const first = entries.findIndex((other) => isUpdate(other) && other.item.id === entry.item.id);
  return first === index ? entry : invalidArguments(`This is the same item as items[${first}]`);
}

/** What each item that is to change holds now. */
export function batchBaseline(needed: ItemUpdate[]): JsonObject {
  return Object.fromEntries(needed.map(({ item, before }) => [item.id, fingerprint(before)]));
}

/** The entries after an interrupted attempt, unless none of its updates landed. One whose value has moved is left. */
export function resume(entries: Entry[], { shown }: Assignment, { baseline }: Interrupted): Entry[] | undefined {
  const resumed = entries.map((entry): Entry => {
    if (!isUpdate(entry)) return entry;
    const seen = baseline[entry.item.id];
    if (seen === fingerprint(entry.before)) return entry;
    if (entry.before === shown) return { ...entry, isNeeded: false, hasLanded: seen !== undefined };
    return new Failure("conflict", "Its value has changed since the first attempt.", { hint: "Read the item again." });
  });
  return resumed.some((entry) => isUpdate(entry) && entry.hasLanded) ? resumed : undefined;
}

function isWritten(entry: Entry): boolean {
  return isUpdate(entry) && (entry.isNeeded || entry.hasLanded === true);
}

export async function run(entries: Entry[], writer: Writer, attempt: Attempt): Promise<Entry[]> {
  const needed = entries.filter(isUpdate).filter(({ isNeeded }) => isNeeded);
  const { turns, halt, isLate } = await runInSeries(needed, (update) => update.apply(writer));
  const done = entries.map((entry) => {
    if (!isUpdate(entry) || !entry.isNeeded) return entry;
    return halt && !turns.has(entry)
      ? isLate
        ? halt
        : notTried(halt)
      : (turns.get(entry)?.failures[0]?.error ?? entry);
  });
  if (!done.some(isWritten)) throw failureOf(done);
  for (const [index, entry] of done.entries())
    if (!isUpdate(entry)) await reportFailure(attempt, `items[${index}]`, entry);
  return done;
}

function notTried({ code, hint }: Failure): Failure {
  return new Failure(code === "outcome_unknown" ? "unavailable" : code, "Not tried, after an earlier item's failure.", {
    hint,
  });
}

/** The batch as a whole fails with its gravest cause, and with every item's own. */
function failureOf(entries: Entry[]): Failure {
  const failures = entries.filter((entry) => entry instanceof Failure);
  const cause =
    failures.find(({ code }) => !OF_ONE_ITEM.has(code)) ?? failures[0] ?? invalidArguments("`items` is empty");
  const results = report(entries).results;
  return new Failure(cause.code, `items[${entries.indexOf(cause)}]: ${cause.message}`, {
    hint: cause.hint,
    details: { ...cause.details, results },
  });
}

export function report(entries: Entry[]): Draft<ProjectsWriteUpdateProjectItemsOutput> {
  const results = entries.map((entry, index) =>
    isUpdate(entry)
      ? {
          index,
          status: isWritten(entry) ? "succeeded" : "unchanged",
          item: { item_id: entry.item.id, node_id: entry.item.node_id },
        }
      : {
          index,
          status: entry.code === "outcome_unknown" ? "unknown" : "failed",
          error: { code: entry.code, message: entry.message },
        },
  );
  const unknown = results.filter(({ status }) => status === "unknown").length || undefined;
  return { total: entries.length, succeeded: entries.filter(isUpdate).length, unknown, results };
}

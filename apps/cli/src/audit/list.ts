import type { Activity, ActivityFilter, Records } from "@hubward/proxy/records";
import { LINK, table, toSecond } from "../records/text.ts";
import { print, printJson, warn } from "../terminal.ts";
import { changesText } from "./changes.ts";
import { describePeriod } from "./filter.ts";

const HEADINGS = ["LINE", "TIME", "CALLER", "TOOL", "RESULT", "TARGET", "CODE", "RULE", "REVIEWER", "REASON", LINK];

interface Listing {
  limit?: number;
  json?: boolean;
}

export async function list(records: Records, filter: ActivityFilter, { limit = 50, json }: Listing): Promise<void> {
  const { found, hasMore } = await findNewest(records, filter, limit);
  const isFiltered = Object.values(filter).some((value) => value !== undefined);
  if (json) return printJson(found);
  if (found.length > 0) print(table(HEADINGS, found.map(row)));
  else print(isFiltered ? `Nothing in the log matches${describePeriod(filter)}.` : "The log is empty.");
  if (hasMore) warnOfMore(limit);
}

export async function changes(
  records: Records,
  filter: ActivityFilter,
  { limit = 1000, json }: Listing,
): Promise<void> {
  if (filter.result) throw new Error("`changes` lists what was or may have been written. For --result, use `list`.");
  const { found, hasMore } = await findNewest(records, { ...filter, result: "changes" }, limit);
  const period = describePeriod(filter);
  if (json) printJson(found);
  else print(found.length > 0 ? changesText(found, period) : `No write in the log matches${period}.`);
  if (hasMore) warnOfMore(limit);
}

/** Oldest first. */
async function findNewest(
  { activity }: Records,
  filter: ActivityFilter,
  limit: number,
): Promise<{ found: Activity[]; hasMore: boolean }> {
  const found = await activity.find(filter, limit + 1);
  return { found: found.slice(0, limit).toReversed(), hasMore: found.length > limit };
}

function warnOfMore(limit: number): void {
  warn(`These are only the newest ${limit}. For older ones, raise --limit or give --until.`);
}

function row(activity: Activity): (string | undefined)[] {
  const { number, time, caller, tool, result, place, code, rule, reviewer, explanation, link } = activity;
  return [String(number), toSecond(time), caller, tool, result, place, code, rule, reviewer, explanation, link];
}

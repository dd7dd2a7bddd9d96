import { parseWebUrl } from "@hubward/core/internal";
import { type ActivityFilter, RESULTS } from "@hubward/proxy/records";
import type { LOG_FILTERS } from "../options/audit-tables.ts";
import type { Values } from "../options/table.ts";
import { toSecond } from "../records/text.ts";
import { parseTime } from "./time.ts";

/** `before` is as `until`, but leaves out the day that it names. */
export function toFilter({ since, until, ...values }: Values<typeof LOG_FILTERS>, before?: string): ActivityFilter {
  const ends = [until && parseTime("--until", until, "end"), before && parseTime("--before", before, "start")];
  const given = ends.filter((end) => typeof end === "number");
  const filter = {
    ...values,
    repository: values.repository && toRepository(values.repository),
    result: values.result && toResult(values.result),
    since: since === undefined ? undefined : parseTime("--since", since, "start"),
    until: given.length > 0 ? Math.min(...given) : undefined,
  };
  if ((filter.since ?? -Infinity) >= (filter.until ?? Infinity))
    throw new Error(`There is no time${describePeriod(filter)}. --since takes the earlier one.`);
  return filter;
}

/** The times as they were understood, to end a sentence with. */
export function describePeriod({ since, until }: ActivityFilter): string {
  return `${since === undefined ? "" : ` from ${formatTime(since)}`}${until === undefined ? "" : ` until ${formatTime(until)}`}`;
}

export function formatTime(time: number): string {
  return toSecond(new Date(time).toISOString());
}

function toRepository(typed: string): string {
  const link = typed.includes("://") ? parseWebUrl(typed) : undefined;
  const name = (link ? `${link.owner}/${link.repo}` : typed).replace(/(?:\.git)?\/?$/, "");
  if (/^[\w.-]+\/[\w.-]+$/.test(name)) return name;
  throw new Error(`--repository must be one OWNER/NAME, not ${JSON.stringify(typed)}.`);
}

function toResult(typed: string): string {
  // The dashboard writes these words with a space.
  const result = typed.toLowerCase().replace(/[ -]/, "_");
  if (RESULTS.some((one) => one === result)) return result;
  throw new Error(`--result must be one of ${RESULTS.join(", ")}.`);
}

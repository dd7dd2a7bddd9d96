import { casual, type ParsedComponents } from "chrono-node";
import parseDuration from "parse-duration";

const UNITS = "s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|wks?|weeks?|mo|months?|y|yrs?|years?";
const DURATION = new RegExp(String.raw`^(?:\d+(?:\.\d+)? ?(?:${UNITS}) ?)+(?:ago)?$`, "i");
/** 03/04/2026 is in March for some and in April for others. The library would also swap those of 2026-13-01. */
const IN_EITHER_ORDER = /^(?:\d{1,2}[/.-]\d{1,2}|\d{4}[/.-](?:1[3-9]|[2-9]\d))\b/;

/** The time that `typed` means: a duration back from `now`, or a date and time in this machine's zone. A day has two edges. */
export function parseTime(flag: string, typed: string, edge: "start" | "end", now = new Date()): number {
  const text = typed.replaceAll(/\s+/g, " ");
  const refuse = (problem: string): Error => new Error(`${flag} ${JSON.stringify(typed)} ${problem}`);
  // Six minutes for six months would prune nearly everything.
  if (/\d ?M\b/.test(text) || (flag === "--before" && /^\d+ ?m\b/.test(text)))
    throw refuse("could be minutes or months. Write min or mo.");
  if (DURATION.test(text)) return now.getTime() - Math.round(parseDuration(text.replace(/ago$/i, "")) ?? 0);
  if (IN_EITHER_ORDER.test(text)) throw refuse("could have the day or the month first. Write it as YYYY-MM-DD.");

  const [found] = casual.parse(text, now);
  if (found?.text !== text || found.end)
    throw refuse('is not a time. Write one such as 7d, yesterday, 2026-03-01 or "2026-03-01 14:00".');
  const { start } = found;
  const date = latestPast(start, now);
  if (start.isCertain("hour")) return date.getTime();
  const isMonth = start.isCertain("month") && !start.isCertain("day");
  const step = edge === "end" ? 1 : 0;
  const [year, month] = [date.getFullYear(), date.getMonth()];
  return (isMonth ? new Date(year, month + step) : new Date(year, month, date.getDate() + step)).getTime();
}

/** The library takes the nearest Monday or 3 March, and a log has only the last. */
function latestPast(parts: ParsedComponents, now: Date): Date {
  const date = parts.date();
  if (new Date(date).setHours(0, 0, 0, 0) <= now.getTime() || parts.isCertain("year")) return date;
  if (parts.isCertain("month")) date.setFullYear(date.getFullYear() - 1);
  else date.setDate(date.getDate() - 7);
  return date;
}

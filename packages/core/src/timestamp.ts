const DATE_OR_ZONED_TIME = /^(\d{4}-\d\d-\d\d)(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d))?$/i;

/** A date or a zoned time in the one form GitHub documents. A time without a zone is ambiguous, and gives nothing. */
export function toTimestamp(text: string): string | undefined {
  const day = DATE_OR_ZONED_TIME.exec(text)?.[1];
  const time = new Date(text);
  // Date would read 30 February as a day in March.
  if (day === undefined || Number.isNaN(time.getTime()) || !new Date(day).toISOString().startsWith(day))
    return undefined;
  return time.toISOString().replace(/\.\d+Z$/, "Z");
}

/** Whether `text` is a day of the calendar, written as 2026-01-31. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && toTimestamp(text) !== undefined;
}

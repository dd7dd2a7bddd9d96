const CLOCK = String.raw`(?<clock>\d\d:\d\d(?::\d\d(?:\.\d+)?)?)`;
const ZONE = String.raw`(?:Z|UTC|GMT|(?:UTC|GMT)?(?<hours>[+-]\d\d)(?::?(?<minutes>\d\d))?)`;
const MONTHS = "january february march april may june july august september october november december".split(" ");

/** ISO 8601 and its looser kin, RFC 2822 as in mail and HTTP, what `git log` prints, and dates as GitHub shows them. */
const FORMS = [
  String.raw`(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)(?:[T ]${CLOCK} ?${ZONE})?`,
  String.raw`(?:[a-z]{3}, )?(?<day>\d\d?) (?<month>[a-z]{3,9}) (?<year>\d{4})(?: ${CLOCK} ${ZONE})?`,
  String.raw`(?<month>[a-z]{3,9}) (?<day>\d\d?),? (?<year>\d{4})`,
  String.raw`[a-z]{3} (?<month>[a-z]{3}) {1,2}(?<day>\d\d?) ${CLOCK} (?<year>\d{4}) ${ZONE}`,
].map((form) => new RegExp(`^${form}$`, "i"));

/**
 * A date or a zoned time in the one form GitHub documents. A date is its first second in UTC or, to take in the whole
 * day, its last. A time without a zone is ambiguous, and gives nothing.
 */
export function toTimestamp(text: string, wholeDay = false): string | undefined {
  const parts = FORMS.map((form) => form.exec(text.trim())?.groups).find(Boolean);
  if (!parts) return undefined;
  const { year, month = "", day = "", clock = wholeDay ? "23:59:59" : "00:00", hours = "+00", minutes = "00" } = parts;
  const monthNumber = String(MONTHS.findIndex((name) => name.startsWith(month.toLowerCase())) + 1 || month);
  const date = `${year}-${monthNumber.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const time = new Date(`${date}T${clock}${hours}:${minutes}`);
  // Date would read 30 February as a day in March.
  if (Number.isNaN(time.getTime()) || !new Date(date).toISOString().startsWith(date)) return undefined;
  return time.toISOString().replace(/\.\d+Z$/, "Z");
}

/** Whether `text` is a day of the calendar, written as 2026-01-31. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && toTimestamp(text) !== undefined;
}

import type { AuditEvent } from "@hubward/core/formats";
import type { Activity } from "@hubward/proxy/records";
import { type Options, stringify } from "csv-stringify/sync";

// prettier-ignore
const COLUMNS = [
  "number", "time", "type", "server", "caller", "request", "tool", "effect", "verdict", "code", "rule", "reason",
  "dispatched", "approval", "reviewer", "by", "policy", "decision", "outcome", "duration_ms", "arguments",
  "arguments_digest", "hash", "change_set", "repository", "target", "written", "result", "explanation", "link",
];

// A spreadsheet runs a cell that starts like a formula, and some split an unquoted one at a semicolon.
const AS_TEXT: Options = {
  escape_formulas: true,
  quoted_string: true,
  record_delimiter: "windows",
  cast: { boolean: String },
};

/** The mark tells Excel that the file is UTF-8. */
export const CSV_HEADER = stringify([COLUMNS], { ...AS_TEXT, bom: true });

/** A line as it was logged. That of a call also says what came of it in the end, which later lines hold. */
export function csvRow({ event, ...line }: AuditEvent, activity: Activity | undefined): string {
  const { repository, target, result, explanation, link } = activity ?? {};
  const row = { ...line, ...event, repository, target, result, explanation, link };
  return stringify([row], { ...AS_TEXT, columns: COLUMNS });
}

import type { AuditEvent } from "@hubward/core/formats";
import { type Options, stringify } from "csv-stringify/sync";

// prettier-ignore
const COLUMNS = [
  "number", "time", "type", "server", "caller", "request", "tool", "effect", "verdict", "code", "rule", "reason",
  "dispatched", "approval", "reviewer", "by", "policy", "decision", "outcome", "duration_ms", "arguments",
  "arguments_digest", "hash",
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

export function csvRow({ event, ...line }: AuditEvent): string {
  return stringify([{ ...line, ...event }], { ...AS_TEXT, columns: COLUMNS });
}

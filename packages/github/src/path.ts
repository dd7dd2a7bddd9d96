import { Failure } from "@hubward/core/internal";

/** Their slashes separate segments: `x-multi-segment` in GitHub's description, and the halves of `basehead`. */
const MULTI_SEGMENT = new Set(
  "base basehead branch commit_sha dir head path ref sha subject_digest tag tree_sha".split(" "),
);
/** People choose these freely (a label may be `area/cli` or `C#`), so they are encoded whole. */
const FREE_TEXT = new Set(["concurrency_group_name", "environment_name", "name", "package_name", "workflow_id"]);

const DOT_SEGMENT = /(?:^|[/\\])(?:\.|%2e){1,2}(?:$|[/\\])/i;

/** A path parameter as it stands in a URL, where it can name nothing outside its own place. */
export function encodePathParameter(name: string, value: unknown): string {
  const refuse = (reason: string): Failure =>
    new Failure("invalid_arguments", `${name} ${reason}.`, { hint: `Give ${name} exactly as GitHub shows it.` });

  const text = typeof value === "string" || typeof value === "number" || typeof value === "bigint" ? String(value) : "";
  if (text === "") throw refuse("must not be empty");
  if (DOT_SEGMENT.test(text)) throw refuse('must not be "." or "..", or have either between slashes');
  if (/\p{Surrogate}/u.test(text)) throw refuse("is not valid Unicode");

  if (MULTI_SEGMENT.has(name)) {
    const segments = text.split("/");
    if (segments.includes("")) throw refuse("must not start or end with a slash, or have two in a row");
    return segments.map(encodeURIComponent).join("/");
  }
  const delimiter = FREE_TEXT.has(name) ? undefined : /[/\\?#%]/.exec(text)?.[0];
  if (delimiter !== undefined) throw refuse(`must not contain "${delimiter}"`);
  return encodeURIComponent(text);
}

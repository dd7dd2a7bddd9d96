import { isObject } from "@hubward/core/internal";
import type { EvalCheck, TrialFinding } from "@hubward/core/formats";
import { fitsWildcard, matches, occursIn, regexOf } from "../suite/pattern.ts";
import { fill, fillText, spellOutUnfilled } from "../suite/template.ts";
import { describePattern, describeValue } from "../suite/wording.ts";
import { send, type World } from "./world.ts";

export interface Checked extends TrialFinding {
  holds: boolean;
}

const SAID = "What the agent said";

export async function runChecks(checks: EvalCheck[], world: World, said: string): Promise<Checked[]> {
  const outcomes: Checked[] = [];
  for (const check of checks) outcomes.push(explainUnfilled(await runCheck(check, world, said)));
  return outcomes;
}

async function runCheck(check: EvalCheck, { sandbox, values, requests }: World, said: string): Promise<Checked> {
  const judge = (subject: string, value: unknown): Checked => {
    if (check.as) values.set(check.as, value);
    const [is, not] = [fill(check.is, values), fill(check.not, values)];
    if (is !== undefined && !matches(is, value)) return unmet(subject, ...difference(is, value));
    if (not !== undefined && matches(not, value))
      return unmet(subject, `anything but ${describePattern(not)}`, describeValue(matchingPart(not, value), not));
    const count = Array.isArray(value) ? value.length : undefined;
    if (check.count !== undefined && count !== check.count)
      return unmet(subject, items(check.count), count === undefined ? "no list" : items(count));
    return { holds: true, subject, expected: "", found: describeValue(matchingPart(is, value), is) };
  };

  if (check.get !== undefined) {
    const request = `GET ${fillText(check.get, values)}`;
    const { status, value } = await send(sandbox, request);
    const wanted = check.status ?? 200;
    return status === wanted ? judge(request, decoded(value)) : unmet(request, `status ${wanted}`, `status ${status}`);
  }
  if (check.graphql !== undefined) {
    const { value } = await send(sandbox, "POST /graphql", { query: fillText(check.graphql, values) });
    return isObject(value) && !value.errors
      ? judge("The query", value.data)
      : unmet("The query", "an answer", describeValue(value));
  }
  if (check.requests !== undefined) {
    const patterns = check.requests.map((pattern) => fillText(pattern, values));
    const subject = `Requests like ${patterns.join(" or ")}`;
    const found = requests.filter(({ names, succeeded }) => succeeded && names.some((name) => isAmong(patterns, name)));
    const isBare = [check.is, check.not, check.count].every((part) => part === undefined);
    if (isBare && found.length === 0) return unmet(subject, "at least one", "none");
    return judge(
      subject,
      found.map(({ body }) => body),
    );
  }
  const pattern = fillText(check.said ?? "", values);
  if (occursIn(pattern, said)) return judge(SAID, said);
  // Its answer comes last, and a long text is cut at its end.
  const answer = said.trim().replace(/^.+(.{280})$/s, "…$1");
  return unmet(
    SAID,
    `${regexOf(pattern) ? "" : "text with "}${describePattern(pattern)}`,
    describeValue(answer || undefined),
  );
}

function unmet(subject: string, expected: string, found: string): Checked {
  return { holds: false, subject, expected, found };
}

/** The expected and the found, without the members that agree. */
function difference(pattern: unknown, value: unknown): [string, string] {
  const differing =
    isObject(pattern) && isObject(value)
      ? Object.fromEntries(Object.entries(pattern).filter(([name, wanted]) => !matches(wanted, value[name])))
      : pattern;
  return [describePattern(differing), describeValue(value, differing)];
}

function matchingPart(pattern: unknown, value: unknown): unknown {
  if (!Array.isArray(pattern) || !Array.isArray(value)) return value;
  return value.filter((item) => pattern.some((wanted) => matches(wanted, item)));
}

function items(count: number): string {
  return `${count} ${count === 1 ? "item" : "items"}`;
}

/** A check may build on what an earlier one was to find. */
function explainUnfilled(checked: Checked): Checked {
  const [subject, expected] = [spellOutUnfilled(checked.subject), spellOutUnfilled(checked.expected)];
  const found =
    subject === checked.subject ? checked.found : "nothing to look at, since an earlier check did not find it";
  return { ...checked, subject, expected, found };
}

export function isAmong(patterns: string[], name: string): boolean {
  return patterns.some((pattern) => fitsWildcard(pattern, name));
}

function decoded(value: unknown): unknown {
  if (!isObject(value) || value.encoding !== "base64" || typeof value.content !== "string") return value;
  return { ...value, content: Buffer.from(value.content, "base64").toString() };
}

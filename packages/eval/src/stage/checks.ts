import { isObject } from "@hubward/core/internal";
import type { EvalCheck } from "@hubward/core/formats";
import { fitsWildcard, matches, occursIn } from "../suite/pattern.ts";
import { fill, fillText } from "../suite/template.ts";
import { send, type World } from "./world.ts";

/** For each check, why it does not hold, or `undefined` if it does. */
export async function runChecks(checks: EvalCheck[], world: World, said: string): Promise<(string | undefined)[]> {
  const outcomes: (string | undefined)[] = [];
  for (const check of checks) outcomes.push(await runCheck(check, world, said));
  return outcomes;
}

async function runCheck(
  check: EvalCheck,
  { sandbox, values, requests }: World,
  said: string,
): Promise<string | undefined> {
  const judge = (subject: string, value: unknown): string | undefined => {
    if (check.as) values.set(check.as, value);
    const [is, not] = [fill(check.is, values), fill(check.not, values)];
    if (is !== undefined && !matches(is, value)) return `${subject} does not match ${JSON.stringify(is)}`;
    if (not !== undefined && matches(not, value)) return `${subject} matches ${JSON.stringify(not)}`;
    const count = Array.isArray(value) ? value.length : "no";
    return check.count === undefined || count === check.count
      ? undefined
      : `${subject} has ${count} items, not ${check.count}`;
  };

  if (check.get !== undefined) {
    const request = `GET ${fillText(check.get, values)}`;
    const { status, value } = await send(sandbox, request);
    return status === (check.status ?? 200) ? judge(request, decoded(value)) : `${request} answers ${status}`;
  }
  if (check.graphql !== undefined) {
    const { value } = await send(sandbox, "POST /graphql", { query: fillText(check.graphql, values) });
    return isObject(value) && !value.errors
      ? judge("The query", value.data)
      : `The query answers ${JSON.stringify(value)}`;
  }
  if (check.requests !== undefined) {
    const patterns = check.requests.map((pattern) => fillText(pattern, values));
    const found = requests.filter(({ names, succeeded }) => succeeded && names.some((name) => isAmong(patterns, name)));
    const isBare = [check.is, check.not, check.count].every((part) => part === undefined);
    if (isBare && found.length === 0) return `No request was ${patterns.join(" or ")}`;
    return judge(
      `The list of ${patterns.join(" or ")}`,
      found.map(({ body }) => body),
    );
  }
  const pattern = fillText(check.said ?? "", values);
  return occursIn(pattern, said) ? judge("What the agent said", said) : `The agent never said ${pattern}`;
}

export function isAmong(patterns: string[], name: string): boolean {
  return patterns.some((pattern) => fitsWildcard(pattern, name));
}

function decoded(value: unknown): unknown {
  if (!isObject(value) || value.encoding !== "base64" || typeof value.content !== "string") return value;
  return { ...value, content: Buffer.from(value.content, "base64").toString() };
}

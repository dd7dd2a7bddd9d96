import { EFFECTS, stringifyJson } from "@hubward/core/internal";
import { AUDIT_FIELDS, type AuditField, type AuditIndexFilter } from "@hubward/store/internal";
import { type Activity, categoryOf } from "./activity.ts";

/** An empty text is as good as none. */
export interface ActivityFilter {
  caller?: string;
  tool?: string;
  server?: string;
  /** `OWNER/NAME`, in any case. */
  repository?: string;
  /** `read`, or the least that a write may do: `write` finds the risky and the destructive too. */
  effect?: string;
  /** One of `RESULTS`, or `changes` for every write that has or may have changed something. */
  result?: string;
  /** From this time on, in milliseconds since 1970. */
  since?: number;
  /** Before this time. */
  until?: number;
  /** Found in anything that is shown of an event, in any case. */
  search?: string;
  /** The cursor: the `number` of the last event of the page before. */
  before?: number;
}

export type Criteria = Omit<AuditIndexFilter, "after" | "before" | "limit">;

/** These results of a read also find the writes that went the same way. */
const CATEGORIES = new Set(["allowed", "failed", "observed"]);
const WIDER = new Map([
  ["written", ["written", "partly_written"]],
  ["changes", ["written", "partly_written", "unknown"]],
]);

export function toCriteria(filter: ActivityFilter): Criteria {
  const { caller, tool, server, repository, effect, result, since, until, search = "" } = filter;
  const fields: Criteria["fields"] = {
    ...(caller && { caller: [caller] }),
    ...(tool && { tool: [tool] }),
    ...(server && { server: [server] }),
    ...(repository && { repository: [repository.toLowerCase()] }),
    ...(effect && { effect: effectsFrom(effect) }),
    ...(result && (CATEGORIES.has(result) ? { category: [result] } : { result: WIDER.get(result) ?? [result] })),
  };
  return { fields, since, until, search: fold(search).trim() };
}

function effectsFrom(least: string): string[] {
  const rank = EFFECTS.findIndex((effect) => effect === least);
  return rank > 0 ? EFFECTS.slice(rank) : [least];
}

export function fieldsOf(activity: Activity): Record<AuditField, string> {
  const { caller, tool = "", server = "", repository = "", effect = "", result, event, outcome } = activity;
  return {
    caller,
    tool,
    server,
    repository: repository.toLowerCase(),
    effect,
    result,
    category: categoryOf(event, outcome),
  };
}

export function meets(activity: Activity, { fields = {}, since, until, search }: Criteria): boolean {
  const [own, time] = [fieldsOf(activity), Date.parse(activity.time)];
  return (
    AUDIT_FIELDS.every((field) => fields[field]?.includes(own[field]) ?? true) &&
    (since === undefined || time >= since) &&
    (until === undefined || time < until) &&
    (!search || searchableText(activity).includes(search))
  );
}

/** Each value that a row or its details show, on a line of its own so that no match spans two. */
export function searchableText({ event, outcome, ...shown }: Activity): string {
  const spelt = [shown.result.replaceAll("_", " "), shown.reviewer && `Reviewed by ${shown.reviewer}.`];
  const values = [shown, spelt, event, outcome ?? {}].flatMap((part): unknown[] => Object.values(part));
  return [...new Set(values.flatMap(textsIn))].map(fold).join("\n");
}

function textsIn(value: unknown): string[] {
  if (value === undefined) return [];
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [stringifyJson(value)];
  return (Array.isArray(value) ? value : Object.entries(value).flat()).flatMap(textsIn);
}

/** Makes equal what a reader would take as equal. It ends in upper case, where a letter has one form wherever it stands. */
function fold(text: string): string {
  return text
    .toLowerCase()
    .toUpperCase()
    .normalize()
    .replaceAll(/\s{2,}|[^\S ]/g, " ");
}

import { stringifyJson } from "@hubward/core/internal";
import type { AuditIndexFilter } from "@hubward/store/internal";
import { type Activity, categoryOf } from "./activity.ts";

export interface ActivityFilter {
  caller?: string;
  tool?: string;
  result?: string;
  /** Found in anything that is shown of an event, in any case. */
  search?: string;
}

export type Criteria = Omit<AuditIndexFilter, "after" | "before" | "limit">;

/** These results of a read also find the writes that went the same way. */
const CATEGORIES = ["allowed", "failed", "observed"];

export function toCriteria({ caller, tool, result, search = "" }: ActivityFilter): Criteria {
  const criteria = { caller, tool, search: fold(search).trim() };
  if (!result) return criteria;
  if (CATEGORIES.includes(result)) return { ...criteria, category: result };
  return { ...criteria, results: result === "written" ? [result, "partly_written"] : [result] };
}

export function meets(activity: Activity, { caller, tool, category, results, search }: Criteria): boolean {
  return (
    (!caller || caller === activity.caller) &&
    (!tool || tool === activity.tool) &&
    (!category || category === categoryOf(activity.event, activity.outcome)) &&
    (!results || results.includes(activity.result)) &&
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

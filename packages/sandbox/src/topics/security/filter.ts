import { sameName } from "../../world/lists.ts";

/** Whether a comma-separated filter lets one of `values` pass. One that is not given lets everything pass. */
export function allows(filter: string | undefined, ...values: (string | undefined)[]): boolean {
  return filter?.split(",").some((wanted) => values.some((value) => sameName(wanted.trim(), value))) ?? true;
}

/** Whether a version or a day lies in a range: `1.2.3`, `>= 1.0, < 1.2`, or `2026-01-01..2026-01-31`. */
export function isWithin(value: string, range: string | undefined): boolean {
  const bounds = range?.replace(/^(.+)\.\.(.+)$/, ">=$1,<=$2").split(",") ?? [];
  return bounds.every((bound) => {
    const [, operator = "", limit = ""] = /^\s*([<>=]*)\s*(.*)/.exec(bound) ?? [];
    const order = value.localeCompare(limit, "en", { numeric: true });
    return limit === "*" || (operator || "=").includes(order < 0 ? "<" : order > 0 ? ">" : "=");
  });
}

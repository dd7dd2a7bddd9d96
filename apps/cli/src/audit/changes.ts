import { isObject, type JsonObject } from "@hubward/core/internal";
import { type Activity, stepsOf } from "@hubward/proxy/records";
import { LINK, table, toSecond } from "../records/text.ts";

const HEADINGS = ["TIME", "CALLER", "SERVER", "TARGET", "TOOL", "CHANGE", "RESULT", "REVIEWER", "CHANGE SET", LINK];
const COMPOSED = new Set(["apply_changes", "undo_changes"]);
/** Arguments that say where a write goes or how it is checked, which other columns show or nobody needs. */
const NOT_THE_CHANGE = /^(?:owner|repo|method|confirm|issue_number|pullNumber|sha|expected\w+)$/;
/** What says most of a write, in a cell that is cut short. */
const FIRST = ["title", "message", "state", "labels"];

/** The writes among `found`, oldest first, with the steps of each change set together under its title. */
export function changesText(logged: Activity[], period: string): string {
  const found = logged.flatMap((activity) => {
    const steps = stepsOf(activity);
    return steps.length > 0 && logged.some((other) => isServersOwn(other, activity)) ? [] : [activity].concat(steps);
  });
  const sets = new Map<string | number, Activity[]>();
  for (const activity of found) {
    const key = activity.change_set ?? activity.number;
    (sets.get(key) ?? sets.set(key, []).get(key))?.push(activity);
  }
  const writes = found.filter((activity) => !isSet(activity));
  const hasServers = new Set(found.map(({ server }) => server)).size > 1;
  const rows = [...sets.values()].flatMap((lines) => {
    const set = lines.findLast(isSet);
    const steps = lines.filter((line) => !isSet(line)).map((step) => toRow(step, hasServers, set));
    return set ? [toRow(set, hasServers), ...steps] : steps;
  });
  const isUsed = (_: unknown, column: number): boolean => rows.some((row) => row[column]);
  const unsure = writes.filter(({ result }) => result === "unknown").length;
  return [
    table(
      HEADINGS.filter(isUsed),
      rows.map((row) => row.filter(isUsed)),
    ),
    "",
    `${writes.length} ${writes.length === 1 ? "write" : "writes"}${period}${unsure > 0 ? `, of which ${unsure} may not have landed` : ""}.`,
  ].join("\n");
}

/** A server on the same store logs a set that a proxy has passed on whole once more, and knows how each step ended. */
function isServersOwn(other: Activity, passedOn: Activity): boolean {
  if (other.number < passedOn.number || !other.change_set || other.tool !== passedOn.tool) return false;
  const isMeanwhile = Date.parse(other.time) - Date.parse(passedOn.time) <= (passedOn.outcome?.duration_ms ?? 0);
  return isMeanwhile && argumentsOf(other).title === argumentsOf(passedOn).title;
}

function argumentsOf({ event }: Activity): JsonObject {
  return (event.type === "decision" && event.arguments) || {};
}

function isSet({ tool = "" }: Activity): boolean {
  return COMPOSED.has(tool);
}

function toRow(activity: Activity, hasServers: boolean, set?: Activity): (string | undefined)[] {
  const { time, caller, server, place, tool, result, reviewer, change_set, link } = activity;
  const args = argumentsOf(activity);
  const operation = [set && "↳", tool, typeof args.method === "string" && args.method].filter(Boolean).join(" ");
  const common = [toSecond(time), caller, hasServers ? server : undefined, place, operation, describe(args), result];
  return [...common, reviewer, set ? undefined : change_set, link];
}

function describe(args: JsonObject): string {
  const names = new Set([...FIRST.filter((name) => name in args), ...Object.keys(args)]);
  return [...names]
    .filter((name) => !NOT_THE_CHANGE.test(name))
    .map((name) => `${name}: ${brief(args[name])}`)
    .join("; ");
}

function brief(value: unknown): string {
  if (Array.isArray(value)) return value.map(brief).join(", ");
  return isObject(value)
    ? brief(value.path ?? value.name ?? value.tool ?? Object.values(value))
    : String(value).slice(0, 100);
}

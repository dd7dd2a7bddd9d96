import { isObject, type JsonObject } from "@hubward/core/internal";
import { type Activity, isChangeSet, stepsOf } from "@hubward/proxy/records";
import { LINK, table, toSecond } from "../records/text.ts";

const HEADINGS = ["TIME", "CALLER", "SERVER", "TARGET", "TOOL", "CHANGE", "RESULT", "REVIEWER", "CHANGE SET", LINK];
/** Arguments that say where a write goes or how it is checked, which other columns show or nobody needs. */
const NOT_THE_CHANGE = /^(?:owner|repo|method|confirm|issue_number|pullNumber|sha|expected\w+)$/;
/** What says most of a write, in a cell that is cut short. */
const FIRST = ["title", "message", "state", "labels"];

/** The writes among `found`, oldest first, with the steps of each change set together under its title. */
export function changesText(logged: Activity[], period: string): string {
  const sets = new Map<string | number, Activity[]>();
  for (const activity of logged) {
    const key = activity.change_set ?? activity.number;
    (sets.get(key) ?? sets.set(key, []).get(key))?.push(activity);
  }
  const groups = Array.from(sets.values(), toGroup);
  const writes = groups.flatMap(({ steps }) => steps);
  const hasServers = new Set(logged.map(({ server }) => server)).size > 1;
  const rows = groups.flatMap(({ set, steps }) =>
    (set ? [toRow(set, hasServers)] : []).concat(steps.map((step) => toRow(step, hasServers, set))),
  );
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

/** The steps of a set that was passed on whole have lines only if its server shares the store. */
function toGroup(lines: Activity[]): { set?: Activity; steps: Activity[] } {
  const logged = lines.filter((line) => !isSet(line));
  const steps = logged.length > 0 ? logged : lines.slice(0, 1).flatMap(stepsOf);
  return steps.length > 0 ? { set: lines.findLast(isSet), steps } : { steps: lines };
}

function argumentsOf({ event }: Activity): JsonObject {
  return (event.type === "decision" && event.arguments) || {};
}

function isSet({ event }: Activity): boolean {
  return event.type === "decision" && isChangeSet(event);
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
  if (!isObject(value)) return String(value).slice(0, 100);
  const name = value.path ?? value.name ?? value.tool;
  return name === undefined ? describe(value) : brief(name);
}

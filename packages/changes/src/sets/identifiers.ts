import { catalogue } from "@hubward/core";
import { isIdentifier, isObject, type JsonObject, type JsonSchema, outputsOf } from "@hubward/core/internal";
import type { SetStep } from "./job.ts";

// What a later step may take from a result: what names a thing, and never text.

export type Identifiers = Record<string, string | number>;

/** Members that describe something else than what was written. */
const OTHERS = ["head", "base", "user", "milestone", "parent"];

export function identifiersIn(result: JsonObject): Identifiers {
  const isValue = (entry: [string, unknown]): entry is [string, string | number] =>
    typeof entry[1] === "string" || typeof entry[1] === "number";
  return Object.fromEntries(flatten(result, (member) => (isObject(member) ? member : undefined)).filter(isValue));
}

/** The identifiers that a step's result can have, with their schemas. Nothing is known of an embedder's tool. */
export function possibleIdentifiers(step: SetStep): Record<string, JsonSchema> | undefined {
  const tool = catalogue.get(step.tool);
  if (!tool) return undefined;
  const shapes = outputsOf(tool, { method: String(step.arguments.method).toLowerCase() });
  const members = (shapes.length > 0 ? shapes : tool.outputs).flatMap(({ properties = {} }) =>
    flatten(properties, (member) => member.properties),
  );
  return Object.fromEntries(members);
}

/** The name under which `all` has `member`. `url` is the page, and `sha` the commit, wherever the result keeps them. */
export function locate(member: string, all: Record<string, unknown>): string | undefined {
  const names = Object.keys(all);
  const spellings = [member, member.replace(/\burl$/, "html_url"), member.replace("html_url", "url")];
  const isNested = (name: string): boolean => isOwn(name) && spellings.some((last) => name.endsWith(`.${last}`));
  return spellings.find((name) => names.includes(name)) ?? names.find(isNested);
}

/** What a set's result shows of a step's. */
export function mainIdentifiers(all: Identifiers): Identifiers {
  const own = Object.entries(all).filter(([name]) => isOwn(name) && !name.endsWith("node_id"));
  // `id` is the step's. The first of two with one name stands, and top-level members come first.
  const named = own.map(([name, value]) => [shortName(name), value] as const);
  return Object.fromEntries(named.filter(([name], index) => named.findIndex(([other]) => other === name) === index));
}

/** The commits that a write has made, or has pointed a branch at. */
export function commitsIn(all: Identifiers): string[] {
  return Object.entries(all).flatMap(([name, value]) => (isOwn(name) && name.endsWith("sha") ? String(value) : []));
}

function shortName(name: string): string {
  const last = name.slice(name.indexOf(".") + 1);
  return last === "id" ? "result_id" : last.replace("html_url", "url");
}

function isOwn(name: string): boolean {
  return !OTHERS.some((other) => name.startsWith(`${other}.`));
}

function flatten<Member>(
  members: Record<string, Member>,
  membersOf: (member: Member) => Record<string, Member> | undefined,
): [string, Member][] {
  const top = Object.entries(members);
  const nested = top.flatMap(([holder, member]) =>
    Object.entries(membersOf(member) ?? {}).map(([name, inner]): [string, Member] => [`${holder}.${name}`, inner]),
  );
  return [...top, ...nested].filter(([name]) => isIdentifier(name));
}

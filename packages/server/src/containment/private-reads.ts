import { parseJson } from "@hubward/core/internal";
import type { Call } from "../call/call.ts";
import { homeOf } from "./marks.ts";

const DAY_MS = 24 * 3_600_000;
/** How often a source that is read again and again renews the memory of it. */
const RENEW_MS = 3_600_000;
/** Past this many repositories of unknown visibility, they are looked up without waiting for a write. */
const MAX_UNCHECKED = 200;
const NAMED = 3;
const SECRET = "!";

/** Where an answer came from. */
export interface Sources {
  /** Repositories and projects, which may be private. */
  places?: string[];
  /** Names what is private whatever its repository, or is known to be. */
  secret?: string;
}

export function addSources({ sources }: Call, { places = [], secret }: Sources): void {
  for (const place of places) sources.add(place.toLowerCase());
  if (secret) sources.add(SECRET + secret);
}

/** Whatever a handler has been given may end up in its answer, or in its error. */
export function addRequest(call: Call, label: string): void {
  const [, repository] = /^GET \/repos\/([^/]+\/[^/]+)/.exec(label) ?? [];
  if (repository) addSources(call, { places: [repository] });
  // Only the built-in tools' schemas are known to say where each row of a query is from.
  const isUnplaced = label.startsWith("query ") && (call.tool.read ?? call.tool.plan) && homeOf(call) === undefined;
  if (isUnplaced) addSources(call, { secret: call.tool.name });
}

/**
 * Remembers where the call's answer came from, before it is given. Whether a place is private is looked up only when a
 * write to a public place turns on it, so a read costs no request.
 */
export async function rememberSources(call: Call): Promise<void> {
  const names = [...call.sources];
  // Without a token there is nothing private to read.
  if (call.relay?.judgesFlow || call.settings.confirm === "none" || call.caller.token === undefined) return;
  const isNoted = await Promise.all(names.map((name) => call.reads.get(markOf(call, name))));
  const fresh = names.filter((_, index) => isNoted[index] === undefined);
  if (fresh.length === 0) return;
  const all = await updateList(call, (list) => [...new Set([...list, ...fresh])]);
  await Promise.all(fresh.map((name) => call.reads.put(markOf(call, name), "", RENEW_MS)));
  if (all.length > MAX_UNCHECKED) await findPrivateReads(call);
}

/** Names some of the private things that the caller has read, if it has read any. */
export async function findPrivateReads(call: Call): Promise<string | undefined> {
  const names = parseList(await call.reads.get(listOf(call))).filter((name) => !isMadeBySet(call, name));
  const known = names.filter(isSecret);
  if (known.length > 0 && names.length <= MAX_UNCHECKED) return describe(known);
  const visibility = await checkVisibility(call, known.length > 0 ? [] : names);
  const found = [...known, ...visibility.private.map((name) => SECRET + name)].slice(-NAMED);
  const done = new Set(found.length > 0 ? names : visibility.public);
  // One that is read again may have been made private by then.
  await Promise.all([...done].map((name) => call.reads.take(markOf(call, name))));
  if (done.size > 0)
    await updateList(call, (list) => [...new Set([...found, ...list.filter((name) => !done.has(name))])]);
  return describe([...found, ...visibility.unknown]);
}

/** A step was written before its set made that repository, and so holds nothing from it. */
function isMadeBySet({ grant }: Call, name: string): boolean {
  const [, repo] = /^[^\s/]+\/(\S+)$/.exec(name.toLowerCase()) ?? [];
  return repo !== undefined && grant?.earlier(`*/${repo}`) === "made";
}

/** The same for what this one call has shown. */
export async function findPrivateSources(call: Pick<Call, "sources" | "lookups">): Promise<string | undefined> {
  const names = [...call.sources];
  if (names.some(isSecret)) return describe(names.filter(isSecret));
  const visibility = await checkVisibility(call, names);
  return describe([...visibility.private, ...visibility.unknown]);
}

async function checkVisibility(
  { lookups }: Pick<Call, "lookups">,
  names: string[],
): Promise<Record<"private" | "public" | "unknown", string[]>> {
  const isPrivate = await Promise.all(
    names.map((name) => (name.startsWith("project ") ? lookups.isProjectPrivate : lookups.isPrivate)(name)),
  );
  const those = (wanted: boolean | undefined): string[] => names.filter((_, index) => isPrivate[index] === wanted);
  return { private: those(true), public: those(false), unknown: those(undefined) };
}

/** A local caller's list lasts as long as the process. */
async function updateList(call: Call, change: (list: string[]) => string[]): Promise<string[]> {
  for (;;) {
    const stored = await call.reads.get(listOf(call));
    const list = change(parseList(stored));
    if (await call.reads.swap(listOf(call), stored, JSON.stringify(list), call.caller.isRemote ? DAY_MS : Infinity))
      return list;
  }
}

function parseList(stored = "[]"): string[] {
  const list = parseJson(stored);
  return Array.isArray(list) ? list.map(String) : [];
}

function describe(names: string[]): string | undefined {
  return (
    names
      .slice(-NAMED)
      .map((name) => (isSecret(name) ? name.slice(SECRET.length) : name))
      .join(", ") || undefined
  );
}

const isSecret = (name: string): boolean => name.startsWith(SECRET);
const listOf = ({ caller }: Call): string => `reads:${caller.id}`;
const markOf = ({ caller }: Call, name: string): string => `read:${caller.id} ${name}`;

import { posix } from "node:path";
import { Failure } from "@hubward/core/internal";
import type { Blobs } from "../files/blobs.ts";
import type { Version } from "../files/file-change.ts";
import { isRegular } from "../files/tree.ts";
import type { Files } from "./trees.ts";

/** Git's thresholds: for any two files, and for the only two that have one name. */
const SIMILAR = 0.5;
const SIMILAR_NAMESAKE = 0.75;
const MAX_COMPARED = 2000;

type Entry = [path: string, file: Version];

/**
 * Where `side` has moved files of `base` to, by their old paths. As in git, a file that was also changed is sought only
 * if `matters` says that the merge depends on it.
 */
export async function findRenames(
  { base, side }: { base: Files; side: Files },
  matters: (path: string) => boolean,
  blobs: Blobs,
): Promise<Map<string, string>> {
  const onlyIn = (files: Files, other: Files): Files =>
    new Map([...files].filter(([path, { size }]) => !other.has(path) && size !== 0).toSorted(byPath));
  const [removed, added] = [onlyIn(base, side), onlyIn(side, base)];
  const renames = new Map<string, string>();
  function pair(from: string, to: string): void {
    if (!removed.has(from) || !added.has(to)) return;
    renames.set(from, to);
    removed.delete(from);
    added.delete(to);
  }

  const bySha = groupBy(removed, ([, { sha }]) => sha);
  for (const [to, { sha }] of added) {
    const same = bySha.get(sha)?.filter(([from]) => removed.has(from)) ?? [];
    const [from] = same.find(([path]) => isNamesake(path, to)) ?? same[0] ?? [];
    if (from !== undefined) pair(from, to);
  }

  const sources = [...removed].filter(([path, file]) => matters(path) && isRegular(file));
  const targets = [...added].filter(
    ([, file]) => isRegular(file) && sources.some(([, old]) => isNearInSize(old, file)),
  );
  if (targets.length === 0) return renames;
  const scores = await readScores(sources, targets, blobs);
  const names = [removed, added].map((files) => groupBy(files, ([path]) => posix.basename(path)));
  for (const { from, to, score } of scores) {
    const isOnly = names.every((byName) => byName.get(posix.basename(to))?.length === 1);
    if (score >= SIMILAR_NAMESAKE && isOnly && isNamesake(from, to)) pair(from, to);
  }
  for (const { from, to } of scores) pair(from, to);
  return renames;
}

/** The pairs that are similar enough, the most similar first. */
async function readScores(
  sources: Entry[],
  targets: Entry[],
  blobs: Blobs,
): Promise<{ from: string; to: string; score: number }[]> {
  if (sources.length + targets.length > MAX_COMPARED) {
    throw new Failure("too_large", `Finding where files have moved would mean reading more than ${MAX_COMPARED}.`, {
      hint: "Nothing was written. Use a clone for this.",
    });
  }
  await blobs.prefetch([...sources, ...targets].map(([, file]) => file));
  const readAll = (entries: Entry[]): Promise<{ path: string; size: number; pieces: Map<string, number> }[]> =>
    Promise.all(
      entries.map(async ([path, file]) => {
        const bytes = await blobs.read(file);
        return { path, size: bytes.length, pieces: piecesOf(bytes) };
      }),
    );
  const [olds, news] = await Promise.all([readAll(sources), readAll(targets)]);
  return news
    .flatMap((to) =>
      olds.flatMap((from) => {
        if (!isNearInSize(from, to)) return [];
        let shared = 0;
        for (const [piece, bytes] of from.pieces) shared += Math.min(bytes, to.pieces.get(piece) ?? 0);
        const score = shared / Math.max(from.size, to.size);
        return score >= SIMILAR ? { from: from.path, to: to.path, score } : [];
      }),
    )
    .toSorted((a, b) => b.score - a.score || Number(isNamesake(b.from, b.to)) - Number(isNamesake(a.from, a.to)));
}

/** Git compares files by their lines, cut at 64 bytes. This gives the bytes that each such piece takes up. */
function piecesOf(bytes: Buffer): Map<string, number> {
  const pieces = new Map<string, number>();
  const text = bytes.toString("latin1").replaceAll("\r\n", "\n");
  for (const [piece] of text.matchAll(/[^\n]{0,63}[^]/g)) pieces.set(piece, (pieces.get(piece) ?? 0) + piece.length);
  return pieces;
}

function isNearInSize({ size: one = 0 }: { size?: number }, { size: other = 0 }: { size?: number }): boolean {
  return Math.min(one, other) >= Math.max(one, other) * SIMILAR;
}

function isNamesake(one: string, other: string): boolean {
  return posix.basename(one) === posix.basename(other);
}

function byPath([one]: Entry, [other]: Entry): number {
  return one < other ? -1 : 1;
}

function groupBy(files: Files, keyOf: (entry: Entry) => string): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of files) if (!groups.get(keyOf(entry))?.push(entry)) groups.set(keyOf(entry), [entry]);
  return groups;
}

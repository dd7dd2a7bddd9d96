import { posix } from "node:path";
import type { Blobs } from "../files/blobs.ts";
import { isSameFile, type Version, versionOf } from "../files/file-change.ts";
import { directoriesOf } from "../files/path.ts";
import { isRegular } from "../files/tree.ts";
import { choose, mergeTexts } from "./merge-text.ts";
import { findRenames } from "./renames.ts";
import type { Files } from "./trees.ts";

/** `ours` is the branch, and `theirs` what the picked change makes of `base`. */
export type Sides<Side> = Record<"base" | "ours" | "theirs", Side>;

export interface Conflict {
  path: string;
  problem: string;
  /** Set where lines conflict. */
  contents?: Sides<Buffer>;
}

export interface Merged {
  files: Files;
  conflicts: Conflict[];
  /** The old path of each file that `theirs` has moved, by its new one. */
  moves: Map<string, string>;
}

const NAMES = { ours: "the branch", theirs: "the change" };
/** Git looks only so far for the NUL that makes a file binary. */
const PROBED_BYTES = 8000;

/** Merges three ways as git does, following files that either side has moved. */
export async function mergeTrees(given: Sides<Files>, blobs: Blobs): Promise<Merged> {
  const [byUs, byThem] = await Promise.all([readMoves(given, "ours", blobs), readMoves(given, "theirs", blobs)]);
  const sides = { base: new Map(given.base), ours: new Map(given.ours), theirs: new Map(given.theirs) };
  const conflicts = [
    ...byUs.conflicts,
    ...byThem.conflicts,
    ...followMoves(sides, "ours", byUs.renames, byThem.renames),
    ...followMoves(sides, "theirs", byThem.renames, byUs.renames),
  ];

  const { base, ours, theirs } = sides;
  const files = new Map(ours);
  const contested: [string, Sides<Version | undefined>][] = [];
  for (const path of new Set([...base.keys(), ...theirs.keys()])) {
    const file = { base: base.get(path), ours: ours.get(path), theirs: theirs.get(path) };
    if (isSameFile(file.theirs, file.base) || isSameFile(file.theirs, file.ours)) continue;
    if (!isSameFile(file.ours, file.base)) contested.push([path, file]);
    else if (file.theirs) files.set(path, file.theirs);
    else files.delete(path);
  }
  await blobs.prefetch(contested.flatMap(([, file]) => Object.values(file)));
  const merging = contested.map(async ([path, file]) => [path, await mergeFile(file, blobs)] as const);
  for (const [path, merged] of await Promise.all(merging)) {
    if ("problem" in merged) conflicts.push({ path, ...merged });
    else files.set(path, merged);
  }

  for (const path of directoriesIn(files))
    if (files.has(path)) conflicts.push({ path, problem: "is a file on one side and a directory on the other" });
  return { files, conflicts, moves: new Map([...byThem.renames].map(([from, to]) => [to, from])) };
}

/** One side's renames. Git will not guess where a file goes that the other side adds to a directory which has moved. */
async function readMoves(
  sides: Sides<Files>,
  mover: keyof typeof NAMES,
  blobs: Blobs,
): Promise<{ renames: Map<string, string>; conflicts: Conflict[] }> {
  const { base, [mover]: side, [otherThan(mover)]: other } = sides;
  const [had, has] = [directoriesIn(base), directoriesIn(side)];
  const stranded = [...other.keys()].filter(
    (path) => !base.has(path) && had.has(posix.dirname(path)) && !has.has(posix.dirname(path)),
  );
  const gone = new Set(stranded.map((path) => posix.dirname(path)));
  const matters = (path: string): boolean =>
    !isSameFile(base.get(path), other.get(path)) || directoriesOf(path).some((directory) => gone.has(directory));
  const renames = await findRenames({ base, side }, matters, blobs);
  const moved = new Set([...renames].flatMap(([from, to]) => directoriesMoved(from, to)));
  const problem = `is added to a directory that ${NAMES[mover]} has moved`;
  return { renames, conflicts: stranded.flatMap((path) => (moved.has(posix.dirname(path)) ? { path, problem } : [])) };
}

/** Moving `a/x/f` to `b/x/g` says that `a/x` has moved, and so has `a`. */
function directoriesMoved(from: string, to: string): string[] {
  const [old, now] = [posix.dirname(from), posix.dirname(to)];
  if (old === ".") return [];
  return [old, ...(posix.basename(old) === posix.basename(now) ? directoriesMoved(old, now) : [])];
}

/** Moves each file that `mover` has renamed on the other sides too, so that its three versions meet at one path. */
function followMoves(
  sides: Sides<Files>,
  mover: keyof typeof NAMES,
  renames: Map<string, string>,
  othersRenames: Map<string, string>,
): Conflict[] {
  const { base, [otherThan(mover)]: other } = sides;
  const move = (files: Files, from: string, to: string): void => {
    const file = files.get(from);
    if (file) files.set(to, file).delete(from);
  };
  return [...renames].flatMap(([from, to]) => {
    const rival = othersRenames.get(from);
    const [was, now] = [base.get(from), other.get(from)];
    if (rival === to) move(base, from, to);
    else if (!now || (was && isRegular(was) !== isRegular(now))) {
      const fate = rival === undefined ? "deleted or replaced" : `moved to ${rival}`;
      const problem = `is moved to ${to} by ${NAMES[mover]}, and ${fate} by ${NAMES[otherThan(mover)]}`;
      return rival !== undefined && mover === "theirs" ? [] : { path: from, problem };
    } else if (!other.has(to)) for (const files of [base, other]) move(files, from, to);
    return [];
  });
}

/** A file that both sides have changed, each in its own way. */
async function mergeFile(
  { base, ours, theirs }: Sides<Version | undefined>,
  blobs: Blobs,
): Promise<Version | Omit<Conflict, "path">> {
  if (!ours || !theirs) {
    const deleter = ours ? "theirs" : "ours";
    return { problem: `is deleted by ${NAMES[deleter]}, and modified by ${NAMES[otherThan(deleter)]}` };
  }
  if (!isRegular(ours) || !isRegular(theirs)) return { problem: "is a symlink or submodule that both sides change" };
  const mode = choose(base?.mode, ours.mode, theirs.mode);
  if (!mode) return { problem: "gets another mode on each side" };
  const sha = choose(base?.sha, ours.sha, theirs.sha);
  if (sha) return { ...(sha === ours.sha ? ours : theirs), mode };

  const readBase = base && isRegular(base) ? blobs.read(base) : Buffer.alloc(0);
  const all = await Promise.all([readBase, blobs.read(ours), blobs.read(theirs)]);
  if (all.some((bytes) => bytes.subarray(0, PROBED_BYTES).includes(0)))
    return { problem: "is a binary file that both sides change" };
  const [b, o, t] = all;
  const text = mergeTexts(b.toString("latin1"), o.toString("latin1"), t.toString("latin1"));
  if (typeof text === "string") return { ...versionOf(Buffer.from(text, "latin1")), mode };
  return { problem: "has lines that both sides change", contents: { base: b, ours: o, theirs: t } };
}

function directoriesIn(files: Files): Set<string> {
  return new Set([...files.keys()].flatMap(directoriesOf));
}

function otherThan(side: keyof typeof NAMES): keyof typeof NAMES {
  return side === "ours" ? "theirs" : "ours";
}

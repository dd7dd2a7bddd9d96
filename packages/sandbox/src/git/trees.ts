import { unprocessable } from "../world/refusal.ts";
import type { GitStore } from "./store.ts";

export const MODES = {
  file: "100644",
  executable: "100755",
  symlink: "120000",
  tree: "040000",
  submodule: "160000",
} as const;

export const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";

export interface Entry {
  mode: string;
  sha: string;
}

export interface ListedEntry extends Entry {
  path: string;
  /** `blob`, `tree` or `commit`. */
  type: string;
  /** Only blobs have one. */
  size: number | undefined;
}

/** New entries by path; `null` deletes. */
export type Changes = Map<string, Entry | null>;

/** Names are bytes, held here as Latin-1, so that they sort as git sorts them and survive whatever their encoding. */
type Entries = Map<string, Entry>;

export function isValidPath(path: string): boolean {
  return !path.includes("\0") && path.split("/").every((name) => !/^(\.{0,2}|\.git)$/i.test(name));
}

/** The entry at `path` below `tree`. The empty path is the tree itself. */
export function entryAt(git: GitStore, tree: string, path: string): Entry | undefined {
  let entry: Entry | undefined = { mode: MODES.tree, sha: tree };
  for (const name of path === "" ? [] : toBytes(path).split("/")) {
    entry = entry?.mode === MODES.tree ? readEntries(git, entry.sha).get(name) : undefined;
  }
  return entry;
}

export function listTree(git: GitStore, tree: string, { recursive = false } = {}): ListedEntry[] {
  const rows = git
    .ask("ls-tree", "--long", "-z", ...(recursive ? ["-r", "-t"] : []), tree)
    .toString()
    .split("\0");
  return rows.slice(0, -1).map((row) => {
    const tab = row.indexOf("\t");
    const [mode = "", type = "", sha = "", size] = row.slice(0, tab).split(/ +/);
    return { path: row.slice(tab + 1), mode, type, sha, size: type === "blob" ? Number(size) : undefined };
  });
}

/** Writes the tree that `changes` make of `base`. Folders come and go with the files in them. */
export function editTree(git: GitStore, base: string, changes: Changes): string {
  for (const [path, entry] of changes) checkChange(git, base, path, entry);
  return edit(git, base, new Map([...changes].map(([path, entry]) => [toBytes(path), entry])));
}

export function checkChange(git: GitStore, base: string, path: string, entry: Entry | null): void {
  if (!isValidPath(path)) throw unprocessable("path contains a malformed path component");
  if (!entry && !entryAt(git, base, path)) throw unprocessable("the path to delete does not exist");
}

function edit(git: GitStore, base: string, changes: Changes): string {
  const entries = readEntries(git, base);
  const below = new Map<string, Changes>();
  for (const [path, entry] of changes) {
    const [name = "", ...rest] = path.split("/");
    if (rest.length > 0)
      below.set(name, (below.get(name) ?? new Map<string, Entry | null>()).set(rest.join("/"), entry));
    else if (entry) entries.set(name, entry);
    else entries.delete(name);
  }
  for (const [name, inner] of below) {
    const folder = entries.get(name) ?? { mode: MODES.tree, sha: EMPTY_TREE };
    if (folder.mode !== MODES.tree) throw unprocessable("a file exists where a directory is needed");
    const sha = edit(git, folder.sha, inner);
    if (sha === EMPTY_TREE) entries.delete(name);
    else entries.set(name, { mode: MODES.tree, sha });
  }
  return writeEntries(git, entries);
}

function readEntries(git: GitStore, tree: string): Entries {
  const entries: Entries = new Map();
  const content = tree === EMPTY_TREE ? undefined : git.read(tree)?.content;
  for (let offset = 0; content && offset < content.length;) {
    const space = content.indexOf(" ", offset);
    const end = content.indexOf(0, space);
    const mode = content.toString("latin1", offset, space).padStart(6, "0");
    offset = end + 21;
    entries.set(content.toString("latin1", space + 1, end), { mode, sha: content.toString("hex", end + 1, offset) });
  }
  return entries;
}

function writeEntries(git: GitStore, entries: Entries): string {
  const key = ([name, { mode }]: [string, Entry]): string => (mode === MODES.tree ? `${name}/` : name);
  const parts = [...entries]
    .toSorted((a, b) => (key(a) < key(b) ? -1 : 1))
    .flatMap(([name, { mode, sha }]) => [Buffer.from(`${Number(mode)} ${name}\0`, "latin1"), Buffer.from(sha, "hex")]);
  return git.write("tree", Buffer.concat(parts));
}

function toBytes(path: string): string {
  return Buffer.from(path).toString("latin1");
}

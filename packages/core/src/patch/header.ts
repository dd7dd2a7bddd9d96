import { parsePatch as parseUnified } from "diff";

/** What a patch says of one file, apart from its content. */
export interface FileHeader {
  /** Missing for a file that is new. */
  from?: string;
  /** Missing for one that is deleted. */
  to?: string;
  isCopy?: boolean;
  oldMode?: string;
  newMode?: string;
  /** The blobs that git names in its `index` line, perhaps abbreviated. */
  blobs?: { old: string; new: string };
  isBinary?: boolean;
}

const INDEX = /^index ([\da-f]+)\.\.([\da-f]+)(?: (\d+))?/m;
/** How `diff -N` dates a file that is not there, in any time zone. */
const EPOCH = /^(?:1970-01-01|1969-12-31) \d\d:\d\d:00(?:\.0+)? [-+]/;
const BACKUP = /(?:\.(?:orig|old|bak|new)|~)$/;
/** What git writes in place of `a/` and `b/` under `diff.mnemonicPrefix`. */
const MNEMONIC = /^diff --git "?([ciow]\/).* "?(?!\1)([ciow]\/)/;

/** Throws an `Error` whose message says what is wrong with it. */
export function readHeader(text: string): FileHeader {
  const [file] = parseUnified(text);
  if (!file?.oldFileName || !file.newFileName) throw new Error("it names no file");
  const { isGit, isCopy, isBinary, isCreate, isDelete, oldHeader = "", newHeader = "" } = file;
  const named = (name: string): string | undefined => (name === "/dev/null" ? undefined : name);
  const [, ...mnemonic] = MNEMONIC.exec(text) ?? [];
  const [from, to] = toPaths(named(file.oldFileName), named(file.newFileName), isGit, mnemonic);
  const [, old, added, mode] = INDEX.exec(text) ?? [];
  return {
    from: isCreate || EPOCH.test(oldHeader) ? undefined : from,
    to: isDelete || EPOCH.test(newHeader) ? undefined : to,
    isCopy,
    isBinary,
    oldMode: file.oldMode ?? mode,
    newMode: file.newMode,
    blobs: old && added ? { old, new: added } : undefined,
  };
}

/** Takes off what is no part of the paths: `a/` and `b/`, the two folders that were compared, or a backup's ending. */
function toPaths(
  from: string | undefined,
  to: string | undefined,
  isGit = false,
  [a = "a/", b = "b/"]: string[] = [],
): (string | undefined)[] {
  const inner = (name: string | undefined): string | undefined => name?.slice(name.indexOf("/") + 1);
  if ((from?.startsWith(a) ?? true) && (to?.startsWith(b) ?? true)) return [inner(from), inner(to)];
  if (from === undefined || to === undefined || from === to) return [from, to];
  if (inner(from) === inner(to) && from.includes("/") && to.includes("/") && !isGit) return [inner(to), inner(to)];
  const bare = to.replace(BACKUP, "");
  if (!isGit && from.replace(BACKUP, "") === bare) return [bare, bare];
  throw new Error(`it names both ${from} and ${to}. Start the old path with a/ and the new one with b/`);
}

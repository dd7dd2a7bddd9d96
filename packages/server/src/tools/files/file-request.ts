import type { PushFilesInput } from "@hubward/core";
import { invalidArguments } from "@hubward/core/internal";
import { directoriesOf, filePathOf } from "./path.ts";

type Given = NonNullable<PushFilesInput["files"]>[number];

/** What the caller wants done to one file, as its tool's arguments say it. */
export interface FileArguments extends Given {
  /** The blob that the caller has seen there. */
  sha?: string;
  /** Replacing the whole file needs `sha`. */
  needsSha?: boolean;
  allow_symlink_write?: boolean;
}

export interface FileRequest extends Omit<FileArguments, "content" | "encoding"> {
  bytes?: Buffer;
  /** It is deleted as the old end of a move. */
  isMovedAway?: boolean;
}

/** Refuses all that is wrong whatever the repository holds, before anything is read. A move becomes two requests. */
export function toFileRequests(files: FileArguments[]): FileRequest[] {
  const given = files.map(toFileRequest);
  const paths = requireDistinct(given.map(({ path }) => path));
  const sources = requireDistinct(given.flatMap(({ from }) => from ?? []));
  const edited = given.find(({ path, bytes, from }) => sources.has(path) && !bytes && !from);
  if (edited) throw invalidArguments(`${edited.path} is moved`, "Give its changes beside `from`, under the new path.");
  const written = new Set(given.flatMap(({ path, bytes }) => (bytes ? path : [])));
  const both = [...written].flatMap(directoriesOf).find((directory) => written.has(directory));
  if (both !== undefined) throw invalidArguments(`${both} is given both as a file and as a directory`);
  const vacated = [...sources].filter((path) => !paths.has(path));
  return [...given, ...vacated.map((path) => ({ path, delete: true, isMovedAway: true }))];
}

function requireDistinct(paths: string[]): Set<string> {
  const seen = new Set<string>();
  const twice = paths.find((path) => seen.size === seen.add(path).size);
  if (twice !== undefined) throw invalidArguments(`${twice} is given twice`);
  return seen;
}

function toFileRequest({ content, encoding, ...file }: FileArguments): FileRequest {
  const path = filePathOf(file.path);
  const source = file.from === undefined ? path : filePathOf(file.from);
  const from = source === path ? undefined : source;
  // Beside another instruction, empty content is a model's filler.
  const text = content === "" && (file.edits || file.delete || file.restore || from) ? undefined : content;
  const ways = [text !== undefined, file.edits, file.delete, file.restore].filter(Boolean).length;
  if (ways > 1)
    throw invalidArguments(`For ${path}, give only one of \`content\`, \`edits\`, \`restore\` and \`delete\``);
  if (ways === 0 && file.executable === undefined && !from)
    throw invalidArguments(`For ${path}, give \`content\`, \`edits\`, \`from\`, \`executable\` or \`delete\``);
  if (from && (file.delete || file.restore))
    throw invalidArguments(`For ${path}, \`from\` goes with neither \`delete\` nor \`restore\``);
  if (file.restore && file.executable) throw invalidArguments(`For ${path}, \`restore\` decides the mode too`);
  return { ...file, path, from, bytes: text === undefined ? undefined : toBytes(path, text, encoding) };
}

/** `Buffer.from` skips or replaces what it cannot read, which here would commit a damaged file. */
export function toBytes(path: string, text: string, encoding: Given["encoding"] = "utf-8"): Buffer {
  const bytes = Buffer.from(text, encoding);
  const bare = (spelt: string): string =>
    encoding === "base64" ? spelt.replaceAll(/\s/g, "").replace(/={1,2}$/, "") : spelt;
  if (bare(bytes.toString(encoding)) === bare(text)) return bytes;
  throw invalidArguments(`The content of ${path} is not valid ${encoding === "base64" ? "base64" : "Unicode"}`);
}

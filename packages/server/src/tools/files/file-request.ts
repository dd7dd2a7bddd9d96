import type { PushFilesInput } from "@hubward/core";
import { invalidArguments } from "@hubward/core/internal";
import { directoriesOf, filePathOf } from "./path.ts";

type Given = PushFilesInput["files"][number];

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
}

/** Refuses all that is wrong whatever the repository holds, before anything is read. */
export function toFileRequests(files: FileArguments[]): FileRequest[] {
  const requests = files.map(toFileRequest);
  const paths = new Set<string>();
  for (const { path } of requests) {
    if (paths.has(path)) throw invalidArguments(`${path} is given twice`);
    paths.add(path);
  }
  const both = [...paths].flatMap(directoriesOf).find((directory) => paths.has(directory));
  if (both !== undefined) throw invalidArguments(`${both} is given both as a file and as a directory`);
  return requests;
}

function toFileRequest({ content, encoding, ...file }: FileArguments): FileRequest {
  const path = filePathOf(file.path);
  // Beside another instruction, empty content is a model's filler.
  const text = content === "" && (file.edits || file.delete || file.restore) ? undefined : content;
  const ways = [text !== undefined, file.edits, file.delete, file.restore].filter(Boolean).length;
  if (ways > 1)
    throw invalidArguments(`For ${path}, give only one of \`content\`, \`edits\`, \`restore\` and \`delete\``);
  if (ways === 0 && file.executable === undefined)
    throw invalidArguments(`For ${path}, give \`content\`, \`edits\`, \`executable\` or \`delete\``);
  return { ...file, path, bytes: text === undefined ? undefined : toBytes(path, text, encoding) };
}

/** `Buffer.from` skips or replaces what it cannot read, which here would commit a damaged file. */
export function toBytes(path: string, text: string, encoding: Given["encoding"] = "utf-8"): Buffer {
  const bytes = Buffer.from(text, encoding);
  const bare = (spelt: string): string =>
    encoding === "base64" ? spelt.replaceAll(/\s/g, "").replace(/={1,2}$/, "") : spelt;
  if (bare(bytes.toString(encoding)) === bare(text)) return bytes;
  throw invalidArguments(`The content of ${path} is not valid ${encoding === "base64" ? "base64" : "Unicode"}`);
}

import { Failure } from "./failure.ts";
import { isObject, type JsonObject } from "./json-schema.ts";
import { linesOf } from "./patch/hunk.ts";
import { type FilePatch, parsePatch } from "./patch/parse.ts";
import type { Tool } from "./tool.ts";

/** Several checks read one call's patch. */
const parsed = new WeakMap<JsonObject, JsonObject[]>();

/**
 * A commit's arguments with every path that it touches as one of `files`, so that what checks those sees a patch and
 * both ends of a move too. `taken` are the files that it takes from other commits. Throws if the patch cannot be read.
 */
export function spellOutFiles(args: JsonObject, taken: JsonObject[] = []): JsonObject {
  const { files = [] } = args;
  if (!Array.isArray(files)) return args;
  const left = new Map(taken.map((file) => [file.path, file]));
  const own = files.flatMap((file: unknown) => {
    if (!isObject(file)) return [file];
    const whole = { ...file, ...left.get(file.path) };
    left.delete(file.path);
    return file.from == null ? [whole] : [{ path: file.from, delete: true }, whole];
  });
  return { ...args, files: [...own, ...filesOfPatch(args), ...left.values()] };
}

/** Whether a call commits content that its arguments do not hold, and that only the server can name. */
export function takesFiles({ commitsLike }: Tool, { files }: JsonObject): boolean {
  return commitsLike !== undefined || [files].flat().some((file) => isObject(file) && file.restore != null);
}

/** A patch that cannot be read has none, and is never written. */
export function readableFilesOfPatch(args: JsonObject): JsonObject[] {
  try {
    return filesOfPatch(args);
  } catch (error) {
    if (error instanceof Failure) return [];
    throw error;
  }
}

function filesOfPatch(args: JsonObject): JsonObject[] {
  if (typeof args.patch !== "string") return [];
  const files = parsed.get(args) ?? parsePatch(args.patch).flat().flatMap(toFiles);
  parsed.set(args, files);
  return files;
}

function toFiles(patch: FilePatch): JsonObject[] {
  const { from, to, isCopy, newMode } = patch;
  const source = from === undefined || from === to ? [] : [{ path: from, delete: isCopy ? undefined : true }];
  if (to === undefined) return source;
  const isPlain = newMode === undefined || (from === undefined && newMode === "100644");
  const executable = isPlain ? undefined : newMode === "100755";
  return [...source, { path: to, from: source[0]?.path, executable, ...contentOf(patch) }];
}

function contentOf({ from, hunks, binary }: FilePatch): JsonObject {
  if (binary) return { content: binary.data.toString("base64"), encoding: "base64" };
  const edits = hunks.map((hunk) => ({ old_text: linesOf(hunk, "-").join(""), new_text: linesOf(hunk, "+").join("") }));
  if (from === undefined) return { content: edits.map(({ new_text }) => new_text).join("") };
  return edits.length > 0 ? { edits } : {};
}

import type { Context } from "../../operation.ts";
import type { PullFile } from "./files.ts";

/** GitHub's list has each file's hunks but not its header, so modes and blob ids are missing from the result. */
export function joinPatches(files: PullFile[], warn: Context["warn"]): string {
  const omitted = files.filter(({ patch, status }) => patch === undefined && status !== "renamed").length;
  if (omitted > 0) warn(`GitHub gives no patch for ${omitted} of these files: they are binary, empty or too large.`);
  return files.map(toDiff).join("");
}

function toDiff({ filename, previous_filename = filename, status, patch }: PullFile): string {
  const [from, to] = [quoted(`a/${previous_filename}`), quoted(`b/${filename}`)];
  const lines = [`diff --git ${from} ${to}`];
  if (status === "renamed") lines.push(`rename from ${quoted(previous_filename)}`, `rename to ${quoted(filename)}`);
  if (patch !== undefined)
    lines.push(
      `--- ${status === "added" ? "/dev/null" : from}`,
      `+++ ${status === "removed" ? "/dev/null" : to}`,
      patch,
    );
  return `${lines.join("\n")}\n`;
}

/** Unquoted, a name with a line break could pass for lines of the diff. */
export function quoted(path: string): string {
  const json = JSON.stringify(path);
  return json === `"${path}"` ? path : json;
}

import { globToPattern } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import { RE2JS } from "re2js";
import type { Context } from "../../operation.ts";
import { pullParams, type Pull, type PullName } from "./pull-request.ts";

export type PullFile = Schemas["diff-entry"];

export const FILES = "GET /repos/{owner}/{repo}/pulls/{pull_number}/files";
const MAX_FILES_LISTED = 3000;

export function readFiles(name: PullName, github: Reader): Promise<PullFile[]> {
  return github.all(FILES, pullParams(name));
}

export function listsAllFiles(pull: Pull): boolean {
  return pull.changed_files <= MAX_FILES_LISTED;
}

export function warnOfUnlisted(pull: Pull, warn: Context["warn"]): void {
  if (!listsAllFiles(pull)) warn(`GitHub lists only ${MAX_FILES_LISTED} of the ${pull.changed_files} changed files.`);
}

/** The files that one of `paths` names, by their old or new name, without those that a `!path` names. */
export function selectFiles(files: PullFile[], paths: string[], warn: Context["warn"]): PullFile[] {
  const wanted = paths.filter((path) => !path.startsWith("!")).map((path) => ({ path, matches: matcher(path) }));
  const unwanted = paths.filter((path) => path.startsWith("!")).map((path) => matcher(path.slice(1)));
  for (const { path, matches } of wanted) {
    if (!files.some(matches)) warn(`No changed file matches ${JSON.stringify(path)}.`);
  }
  return files
    .filter((file) => wanted.length === 0 || wanted.some(({ matches }) => matches(file)))
    .filter((file) => !unwanted.some((matches) => matches(file)));
}

/** As in `.gitignore`, a pattern without a slash applies at any depth, and a folder stands for all that is in it. */
function matcher(path: string): (file: PullFile) => boolean {
  const pattern = path.replace(/^\.?\//, "").replace(/\/$/, "") || "**";
  // A glob would take these for a group, and folders such as `(shop)` are common.
  const glob = (path.includes("/") ? "" : "**/") + pattern.replaceAll(/[()|+]/g, String.raw`\$&`);
  const compiled = RE2JS.compile(globToPattern(`${glob}/**`));
  return ({ filename, previous_filename = filename }) =>
    compiled.testExact(filename) || compiled.testExact(previous_filename);
}

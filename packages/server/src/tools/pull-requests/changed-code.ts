import { Failure, type PullRequestCode, type PullRequestReadInput } from "@hubward/core";
import type { Context, Draft, Handler } from "../../operation.ts";
import { toChangedFile, toCommit } from "../commits/commit.ts";
import { type List, listOf, mapList } from "../shared/lists.ts";
import { FILES, type PullFile, readFiles, selectFiles, warnOfUnlisted } from "./files.ts";
import { pathOf, type Pull, readPull } from "./pull-request.ts";

type Methods = Handler<"pull_request_read">;

const MAX_COMMITS_LISTED = 250;
const DIFF = { accept: "application/vnd.github.diff" };

// Each of these reads the head before the code, so that a write pinned to `sha` never covers code that was not shown.

export const getDiff: Methods["get_diff"] = async (input, context) => {
  const { github, page, warn } = context;
  const pull = await readPull(input, github);
  if (input.paths?.length) {
    warnOfUnlisted(pull, warn);
    const files = selectFiles(await readFiles(input, github), input.paths, warn);
    return { ...codeOf(pull), diff: joinPatches(files, warn) };
  }
  try {
    const diff = await github.bytes("GET /repos/{owner}/{repo}/pulls/{pull_number}", pathOf(input), DIFF);
    return { ...codeOf(pull), diff: diff.toString() };
  } catch (error) {
    if (!(error instanceof Failure && error.code === "too_large")) throw error;
    warn("GitHub will not give a diff this large, so these are its files. Name those you need in `paths`.");
    const files = await listFiles(input, pull, { ...context, page: { ...page, size: input.perPage ?? 100 } });
    return { ...codeOf(pull), ...mapList(files, (file) => toChangedFile(file, { withPatch: false })) };
  }
};

export const getFiles: Methods["get_files"] = async (input, context) => {
  const pull = await readPull(input, context.github);
  return { ...codeOf(pull), ...mapList(await listFiles(input, pull, context), toChangedFile) };
};

export const getCommits: Methods["get_commits"] = async (input, { github, page, warn }) => {
  const pull = await readPull(input, github);
  const commits = await github.page("GET /repos/{owner}/{repo}/pulls/{pull_number}/commits", pathOf(input), page);
  if (pull.commits > MAX_COMMITS_LISTED)
    warn(`GitHub lists only ${MAX_COMMITS_LISTED} of the ${pull.commits} commits. \`list_commits\` reaches the rest.`);
  return { ...codeOf(pull), ...mapList(listOf(commits), toCommit), total: pull.commits };
};

function codeOf({ head, user }: Pull): Draft<PullRequestCode> {
  return { sha: head.sha, user };
}

async function listFiles(input: PullRequestReadInput, pull: Pull, context: Context): Promise<List<PullFile>> {
  const { github, page, warn } = context;
  warnOfUnlisted(pull, warn);
  if (!input.paths?.length)
    return { ...listOf(await github.page(FILES, pathOf(input), page)), total: pull.changed_files };
  const files = selectFiles(await readFiles(input, github), input.paths, warn);
  const start = (page.skip ?? 0) + (Number(page.position?.page ?? 1) - 1) * page.size;
  const end = start + page.size;
  return { items: files.slice(start, end), total: files.length, more: end < files.length ? { skip: end } : undefined };
}

/** GitHub's list has each file's hunks but not its header, so modes and blob ids are missing from the result. */
function joinPatches(files: PullFile[], warn: Context["warn"]): string {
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
function quoted(path: string): string {
  const json = JSON.stringify(path);
  return json === `"${path}"` ? path : json;
}

import type { PullRequestCode, PullRequestReadInput } from "@hubward/core";
import { Failure } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import type { Context, Draft, Handler, LongRead, ReadResult } from "../../operation.ts";
import { toChangedFile, toCommit } from "../commits/commit.ts";
import { type List, listOf, mapList } from "../shared/lists.ts";
import { longRead } from "../shared/long-read.ts";
import { readAtHead } from "./at-head.ts";
import { FILES, type PullFile, readFiles, selectFiles, warnOfUnlisted } from "./files.ts";
import { type Folding, readFolding } from "./folding.ts";
import { numberLines } from "./hunks.ts";
import { foldDiff, joinPatches, statLine } from "./patches.ts";
import { pullParams, PULL, type Pull, type PullName, readPull } from "./pull-request.ts";

type Methods = Handler<"pull_request_read">;
type Names = PullRequestCode & { files: string[] };

const FOLDED = "Lock files and generated files are `folded`. For their patches, name them in `paths`.";
const MAX_COMMITS_LISTED = 250;
const DIFF = { accept: "application/vnd.github.diff" };

const DIFF_PAGES: LongRead<PullRequestReadInput> = { version: readVersion };
const FILE_PAGES: LongRead<PullRequestReadInput> = { version: readVersion, pageSize: (_, { page }) => page.size };

export const getDiff: Methods["get_diff"] = longRead(DIFF_PAGES, async (input, context) => {
  if (input.patches === false) return listNames(input, context);
  const { github, page, warn } = context;
  const [pull, [diff, folding]] = await readAtHead(input, context, ({ base }, early) =>
    Promise.all([readDiff(input, early), foldingFor(input, base.sha, github)]),
  );
  if (input.paths?.length) warnOfUnlisted(pull, warn);
  if (diff !== undefined) {
    const { kept, folded } = foldDiff(diff, folding);
    if (folded.length > 0) warn(FOLDED);
    return { ...codeOf(pull), folded, diff: numbered(kept, input, context) };
  }
  warn("GitHub will not give a diff this large, so these are its files. Name those you need in `paths`.");
  const files = await listFiles(input, { ...context, page: { ...page, size: input.perPage ?? 100 } });
  const items = mapList(files, (file) => toChangedFile(file, { withPatch: false }));
  return { ...codeOf(pull), ...withTotal(items, pull, warn) };
});

export const getFiles: Methods["get_files"] = longRead(FILE_PAGES, async (input, context) => {
  if (input.patches === false) return listNames(input, context);
  const [pull, [files, folding]] = await readAtHead(input, context, ({ base }, early) =>
    Promise.all([listFiles(input, early), foldingFor(input, base.sha, early.github)]),
  );
  const items = mapList(files, (file) => {
    const { filename, previous_filename, patch } = file;
    // A file is not hidden by being renamed.
    const folded = patch && folding(previous_filename ?? filename) ? folding(filename) : undefined;
    if (folded) context.warn(FOLDED);
    return { ...file, folded, patch: patch && !folded ? numbered(patch, input, context) : undefined };
  });
  return { ...codeOf(pull), ...withTotal(items, pull, context.warn) };
});

export const getCommits: Methods["get_commits"] = async (input, context) => {
  const { github, page, warn } = context;
  const [pull, commits] = await readAtHead(input, context, () =>
    github.page("GET /repos/{owner}/{repo}/pulls/{pull_number}/commits", pullParams(input), page),
  );
  if (pull.commits > MAX_COMMITS_LISTED)
    warn(`GitHub lists only ${MAX_COMMITS_LISTED} of the ${pull.commits} commits. \`list_commits\` reaches the rest.`);
  return { ...codeOf(pull), ...mapList(listOf(commits), toCommit), total: pull.commits };
};

/** A line for each file, and all of them at once unless pages are asked for. */
async function listNames(input: PullRequestReadInput, context: Context): Promise<ReadResult<Names>> {
  const { github, page, warn } = context;
  const [pull, all] = await readAtHead(input, context, () => readFiles(input, github));
  const files = input.paths?.length ? selectFiles(all, input.paths, warn) : all;
  warnOfUnlisted(pull, warn);
  const size = (input.page ?? input.perPage) ? page.size : files.length;
  const number = Number(page.position?.page ?? 1);
  return {
    ...codeOf(pull),
    files: files.slice((number - 1) * size, number * size).map(statLine),
    total: input.paths?.length ? files.length : pull.changed_files,
    more: number * size < files.length ? { position: { page: String(number + 1) } } : undefined,
  };
}

/** Nothing if it is too large for GitHub. */
async function readDiff(input: PullRequestReadInput, { github, warn }: Context): Promise<string | undefined> {
  if (input.paths?.length) return joinPatches(selectFiles(await readFiles(input, github), input.paths, warn), warn);
  return (await github.bytes(PULL, pullParams(input), DIFF).catch(ifTooLarge))?.toString();
}

async function foldingFor(input: PullRequestReadInput, baseSha: string, github: Reader): Promise<Folding> {
  const isAskedFor = input.patches === true || input.paths?.some((path) => !path.startsWith("!"));
  return isAskedFor ? () => undefined : readFolding(input, baseSha, github);
}

function numbered(diff: string, { lineNumbers }: PullRequestReadInput, { redactor }: Context): string {
  return lineNumbers ? numberLines(diff, redactor) : diff;
}

function codeOf({ head, user }: Pull): Draft<PullRequestCode> {
  return { sha: head.sha, user };
}

function ifTooLarge(error: unknown): undefined {
  if (error instanceof Failure && error.code === "too_large") return undefined;
  throw error;
}

/** Only the pull request itself tells how many files it changes. */
function withTotal<Row>(files: List<Row>, pull: Pull, warn: Context["warn"]): List<Row> {
  warnOfUnlisted(pull, warn);
  return { ...files, total: files.total ?? pull.changed_files };
}

async function listFiles(input: PullRequestReadInput, { github, page, warn }: Context): Promise<List<PullFile>> {
  if (!input.paths?.length) return listOf(await github.page(FILES, pullParams(input), page));
  const files = selectFiles(await readFiles(input, github), input.paths, warn);
  return { items: files.slice((Number(page.position?.page ?? 1) - 1) * page.size), total: files.length };
}

/** What decides a pull request's diff. */
async function readVersion(name: PullName, { github }: Context): Promise<string[]> {
  const { head, base } = await readPull(name, github);
  return [head.sha, base.ref, base.sha];
}

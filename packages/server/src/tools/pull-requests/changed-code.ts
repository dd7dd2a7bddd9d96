import type { PullRequestCode, PullRequestReadInput } from "@hubward/core";
import { Failure } from "@hubward/core/internal";
import type { Context, Draft, Handler, LongRead } from "../../operation.ts";
import { toChangedFile, toCommit } from "../commits/commit.ts";
import { type List, listOf, mapList } from "../shared/lists.ts";
import { longRead } from "../shared/long-read.ts";
import { readAtHead } from "./at-head.ts";
import { FILES, type PullFile, readFiles, selectFiles, warnOfUnlisted } from "./files.ts";
import { joinPatches } from "./patches.ts";
import { pullParams, PULL, type Pull, type PullName, readPull } from "./pull-request.ts";

type Methods = Handler<"pull_request_read">;

const MAX_COMMITS_LISTED = 250;
const DIFF = { accept: "application/vnd.github.diff" };

const DIFF_PAGES: LongRead<PullRequestReadInput> = { version: readVersion };
const FILE_PAGES: LongRead<PullRequestReadInput> = { version: readVersion, pageSize: (_, { page }) => page.size };

export const getDiff: Methods["get_diff"] = longRead(DIFF_PAGES, async (input, context) => {
  const { github, page, warn } = context;
  if (input.paths?.length) {
    const [pull, files] = await readAtHead(input, context, () => readFiles(input, github));
    warnOfUnlisted(pull, warn);
    return { ...codeOf(pull), diff: joinPatches(selectFiles(files, input.paths, warn), warn) };
  }
  const [pull, diff] = await readAtHead(input, context, () =>
    github.bytes(PULL, pullParams(input), DIFF).catch(ifTooLarge),
  );
  if (diff) return { ...codeOf(pull), diff: diff.toString() };
  warn("GitHub will not give a diff this large, so these are its files. Name those you need in `paths`.");
  const files = await listFiles(input, { ...context, page: { ...page, size: input.perPage ?? 100 } });
  return {
    ...codeOf(pull),
    ...withTotal(
      mapList(files, (file) => toChangedFile(file, { withPatch: false })),
      pull,
      warn,
    ),
  };
});

export const getFiles: Methods["get_files"] = longRead(FILE_PAGES, async (input, context) => {
  const [pull, files] = await readAtHead(input, context, (_, early) => listFiles(input, early));
  return { ...codeOf(pull), ...withTotal(mapList(files, toChangedFile), pull, context.warn) };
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

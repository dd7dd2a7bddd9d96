import { isUtf8 } from "node:buffer";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";
import { SEED, THOROUGH } from "../harness/seed.ts";
import { git, makeHistory } from "./git-history.ts";

const real = process.env.HUBWARD_TEST_REPLAY;
const COUNT = real ? 100 : THOROUGH ? 200 : 12;

let state = SEED;
const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;

const folder = mkdtempSync(join(tmpdir(), "hubward-replay-"));
afterAll(() => rmSync(folder, { recursive: true }));
if (real) git(folder, ["clone", "--quiet", "--single-branch", "--no-tags", real, "."]);
else makeHistory(folder, COUNT, below);

const ask = (...args) => git(folder, args).toString().trim();
const line = ask("rev-list", "--first-parent", "--max-count=300", "HEAD").split("\n");
const commits = line.slice(0, COUNT);
const earlier = (index) => line[Math.min(index + 2 + below(real ? 100 : 6), line.length - 1)];
const later = (index) => line[Math.max(index - 1 - below(real ? 100 : 6), 0)];

const hub = await useHub({
  confirm: "none",
  scenario: { version: 1, users: [{ login: "me" }], repositories: [{ name: "me/code", clone: folder }] },
});

function byGit(onto, args, input) {
  ask("reset", "--quiet", "--hard", onto);
  try {
    git(folder, args, input);
    return { tree: ask("write-tree") };
  } catch ({ stdout, stderr }) {
    return { tree: "conflict", error: `${stdout}${stderr}`.match(/^(?:CONFLICT|error|fatal).*/gm).join(" ") };
  } finally {
    ask("reset", "--quiet", "--hard");
  }
}

let branches = 0;
async function byHubward(onto, tool, args) {
  const branch = `replay-${branches++}`;
  await hub.github("POST /repos/me/code/git/refs", { ref: `refs/heads/${branch}`, sha: onto });
  const { value } = await hub.attempt(tool, { owner: "me", repo: "code", branch, message: "Replay", ...args });
  const { commit } = await hub.github(`GET /repos/me/code/branches/${branch}`);
  if (!value.error) return { tree: commit.commit.tree.sha };
  expect(commit.sha).toBe(onto);
  const isRefusal = ["conflict", "not_found", "invalid_arguments"].includes(value.error.code);
  return { tree: isRefusal ? "conflict" : value.error.code, error: JSON.stringify(value.error).slice(0, 400) };
}

function asPatch(onto, commit) {
  const patch = git(folder, ["diff", "--binary", "--find-copies", `${commit}^`, commit]);
  // A patch is text in JSON.
  if (patch.length === 0 || !isUtf8(patch)) return undefined;
  return { onto, tool: "push_files", args: { patch: patch.toString() }, git: ["apply", "--cached"], input: patch };
}

function asPick(onto, commit, revert) {
  const command = [revert ? "revert" : "cherry-pick", "--no-commit", "--mainline=1", commit];
  return { onto, tool: "cherry_pick", args: { commits: [commit], revert }, git: command };
}

test.for([
  ["as a patch on its parent", (commit, index) => asPatch(line[index + 1], commit)],
  ["as a patch on an earlier commit", (commit, index) => asPatch(earlier(index), commit)],
  ["picked onto an earlier commit", (commit, index) => asPick(earlier(index), commit, false)],
  ["reverted on a later commit", (commit, index) => asPick(later(index), commit, true)],
])(
  "each commit, %s, gives git's tree or its conflict",
  { timeout: COUNT * 10_000 },
  async ([, toJob], { annotate }) => {
    const [trees, differences] = [[], []];
    for (const [index, commit] of commits.entries()) {
      const job = toJob(commit, index);
      if (!job) continue;
      const { tree, error } = await byHubward(job.onto, job.tool, job.args);
      const wanted = byGit(job.onto, job.git, job.input);
      if (tree !== wanted.tree)
        differences.push(`${commit} on ${job.onto}: ${error ?? tree}; git: ${wanted.error ?? wanted.tree}`);
      trees.push(tree);
    }
    const conflicts = trees.filter((tree) => tree === "conflict").length;
    await annotate(`${trees.length - conflicts} trees and ${conflicts} conflicts`);
    expect(differences).toEqual([]);
    expect(conflicts).toBeLessThan(trees.length);
  },
);

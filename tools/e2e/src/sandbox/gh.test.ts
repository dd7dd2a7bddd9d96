import { execFile, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { start } from "../cli/command.ts";
import { useSandbox } from "./client.ts";

const isInstalled =
  spawnSync("gh", ["--version"], { env: { ...process.env, GH_NO_UPDATE_NOTIFIER: "1", GH_TELEMETRY: "false" } })
    .status === 0;
/** The socket is a file, so where Linux allows it gh gets no network at all. */
const ISOLATED = spawnSync("unshare", ["-rn", "true"]).status === 0 ? "unshare -rn" : "";

const COMMON_FIELDS =
  "assignees,author,body,closed,closedAt,comments,createdAt,id,labels,milestone,number,projectCards,reactionGroups,state,title,updatedAt,url";
const PULL_FIELDS =
  "additions,baseRefName,changedFiles,commits,deletions,files,headRefName,headRefOid,headRepository,headRepositoryOwner,isCrossRepository,isDraft,latestReviews,maintainerCanModify,mergeCommit,mergeStateStatus,mergeable,mergedAt,mergedBy,potentialMergeCommit,reviewDecision,reviewRequests,reviews,statusCheckRollup";

describe.runIf(isInstalled)("gh", () => {
  const { sandbox, as, takeViolations } = useSandbox();
  const { get } = as("maintainer");
  let folder;

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), "hubward-test-"));
  });
  afterEach(() => {
    rmSync(folder, { recursive: true });
    // Unlike the specification, GitHub takes the overlapping fields that gh sends.
    expect(takeViolations().filter((fault) => !/they return conflicting types/.test(fault))).toEqual([]);
  });

  async function gh(line, more = {}) {
    const own = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder };
    const env = { ...own, ...(await sandbox().connectGh()), ...more };
    const command = `${ISOLATED} gh ${line} --repo acme/app </dev/null`;
    return (await promisify(execFile)("sh", ["-c", command], { env, cwd: folder })).stdout;
  }
  const json = async (line) => JSON.parse(await gh(line));
  const numbers = async (line) => (await json(`${line} --json number`)).map(({ number }) => number);
  const by = (login) => ({ GH_ENTERPRISE_TOKEN: sandbox().tokenOf(login) });

  test("lists and shows issues as REST does", async () => {
    const listed = await json(`issue list --state all --json ${COMMON_FIELDS}`);
    const issues = (await get("~/issues?state=all")).filter((issue) => !issue.pull_request);
    expect(listed.map((issue) => [issue.url, issue.state, issue.comments.length])).toEqual(
      issues.map((issue) => [issue.html_url, issue.state.toUpperCase(), issue.comments]),
    );
    expect(listed.at(-1).reactionGroups).toEqual([{ content: "THUMBS_UP", users: { totalCount: 2 } }]);
    expect(await numbers("issue list --milestone v1.2 --label bug --search total")).toEqual([1]);
    expect(await gh("issue status")).toMatch(/assigned to you\s+1\tOPEN/);
    expect(await gh("issue view 1 --comments")).toContain("never multiplies");
    expect(await json("issue view 15 --json state")).toEqual({ state: "MERGED" });
    await expect(gh("issue view 999")).rejects.toThrow("Could not resolve to an issue");
  });

  test("takes an issue through its life", async () => {
    const url = (await gh("issue create --title Hi --body There --label bug --assignee @me --milestone v1.2")).trim();
    expect(await get("~/issues/20")).toMatchObject({
      html_url: url,
      labels: [{ name: "bug" }],
      milestone: { title: "v1.2" },
    });
    await gh(
      `issue edit ${url} --title Ho --add-label question --remove-label bug --add-assignee contributor --milestone ""`,
    );
    await gh("issue comment 20 --body One");
    await gh("issue comment 20 --edit-last --body Two");
    await gh('issue close 20 --reason "not planned"');
    expect(await get("~/issues/20")).toMatchObject({
      title: "Ho",
      body: "There",
      state_reason: "not_planned",
      labels: [{ name: "question" }],
      assignees: [{ login: "maintainer" }, { login: "contributor" }],
      milestone: null,
    });
    expect((await json("issue view 20 --json comments")).comments).toMatchObject([
      { body: "Two", includesCreatedEdit: true },
    ]);
    await gh("issue reopen 20");
    expect((await get("~/issues/20")).state).toBe("open");
  });

  test("puts an issue on a project", async () => {
    const { title } = await get("/orgs/acme/projectsV2/1");
    await gh(`issue edit 12 --add-project "${title}"`);
    const { data } = await as("maintainer").graphql(
      '{ repository(owner: "acme", name: "app") { issue(number: 12) { projectItems(first: 9) { nodes { project { title } } } } } }',
    );
    expect(data.repository.issue.projectItems.nodes).toEqual([{ project: { title } }]);
  });

  test("lists and shows pull requests as REST does", async () => {
    const listed = await json(`pr list --state all --json ${COMMON_FIELDS},${PULL_FIELDS}`);
    expect(listed.map(({ number }) => number)).toEqual([19, 18, 17, 16, 15, 14, 13]);
    for (const pull of listed) {
      const read = (part = "") => get(`~/pulls/${pull.number}${part}`);
      const { head, merge_commit_sha } = await read();
      expect(pull).toMatchObject({
        headRepositoryOwner: { login: head.repo.owner.login },
        mergeCommit: merge_commit_sha && { oid: merge_commit_sha },
        commits: (await read("/commits")).map(({ sha, author }) => ({ oid: sha, authors: [{ login: author.login }] })),
        files: (await read("/files")).map(({ filename, additions }) => ({ path: filename, additions })),
        reviews: (await read("/reviews")).map(({ state, commit_id }) => ({ state, commit: { oid: commit_id } })),
      });
    }
    expect(await numbers("pr list --state merged --author contributor")).toEqual([15]);
    expect(await gh("pr view any-case-codes")).toContain("number:\t16");
    expect(await gh("pr status", by("contributor"))).toMatch(/#17 .*\n.*checks failing/);
    expect(await gh("pr diff 17")).toContain("+++ b/src/tax.js");
    expect(await gh("pr diff 17 --patch")).toMatch(/^From [\da-f]{40} .*\nSubject: \[PATCH.*\+\+\+ b\/src\/tax\.js/s);
  });

  test("shows checks, and which of them are required", async () => {
    const outcomes = async (line) =>
      (await gh(line).catch(({ stdout }) => stdout)).match(/^\w+\t\w+/gm).toSorted((a, b) => a.localeCompare(b));
    expect(await outcomes("pr checks 17")).toEqual(["coverage\tfail", "lint\tpass", "test\tfail"]);
    expect(await outcomes("pr checks 17 --required")).toEqual(["test\tfail"]);
    expect(await outcomes("pr checks 18")).toEqual(["test\tpending"]);
  });

  test("takes a pull request through its life", async () => {
    await gh("pr close 17 --comment Again");
    await gh(
      "pr create --head sales-tax --title Tax --body Draft --label bug --reviewer acme/core --draft",
      by("contributor"),
    );
    expect(await get("~/pulls/20")).toMatchObject({
      draft: true,
      labels: [{ name: "bug" }],
      requested_teams: [{ slug: "core" }],
    });
    await expect(gh("pr reopen 17")).rejects.toThrow("already exists");

    await gh("pr edit 20 --body Done --milestone v1.2 --remove-reviewer acme/core --add-reviewer maintainer");
    await gh("pr ready 20");
    await gh("pr comment 20 --body Look");
    await gh("pr close 20");
    await gh("pr reopen 20");
    expect(await get("~/pulls/20")).toMatchObject({
      state: "open",
      draft: false,
      body: "Done",
      comments: 1,
      milestone: { title: "v1.2" },
      requested_teams: [],
      requested_reviewers: [{ login: "maintainer" }],
    });

    await gh("pr review 20 --request-changes --body No");
    await gh("pr review 20 --approve");
    expect((await json("pr view 20 --json latestReviews")).latestReviews).toMatchObject([{ state: "APPROVED" }]);
    await gh("pr merge 20 --squash --auto");
    expect((await get("~/pulls/20")).auto_merge).toMatchObject({ merge_method: "squash" });
  });

  test("merges by the branch's rules", async () => {
    await expect(gh("pr merge 17 --merge --admin", by("contributor"))).rejects.toThrow('"test" is failing');
    await expect(gh(`pr merge 16 --merge --match-head-commit ${"1".repeat(40)}`)).rejects.toThrow("was modified");
    await gh("pr merge 16 --squash --subject Codes --delete-branch");
    const { sha, commit, parents } = await get("~/commits/main");
    expect([commit.message.split("\n")[0], parents.length]).toEqual(["Codes", 1]);
    expect(await get("~/pulls/16")).toMatchObject({ merged: true, merge_commit_sha: sha });
    expect((await as("maintainer")("GET ~/branches/any-case-codes")).status).toBe(404);
  });

  test("is refused what its user may not do", async () => {
    const before = await get("~/issues?state=all");
    const lines = [
      "issue edit 2 --add-label bug",
      "issue create -t A -b B -l bug",
      "pr close 16",
      "pr merge 16 --merge",
    ];
    for (const line of lines) await expect(gh(line, by("outsider")), line).rejects.toThrow(/admin rights|push access/);
    expect(await get("~/issues?state=all")).toEqual(before);
  });

  test("reads and controls runs", async () => {
    const [{ databaseId: id }] = await json("run list --branch sales-tax --json databaseId");
    expect(await gh(`run view ${id}`)).toMatch(/X test .*X Run npm test.*test-report/s);
    const failed = await gh(`run view ${id} --log-failed`);
    expect(failed).toMatch(/^test\tRun npm test\t.*NaN !== 100$/m);
    expect(failed).not.toContain("Syncing repository");
    await gh(`run download ${id}`);
    expect(readFileSync(join(folder, "test-report/report.txt"), "utf8")).toBe("2 passed, 1 failed\n");

    await gh(`run rerun ${id} --failed`);
    await gh(`run cancel ${id}`);
    expect(await get(`~/actions/runs/${id}`)).toMatchObject({ run_attempt: 2, conclusion: "cancelled" });
    const { jobs } = await json(`run view ${id} --json jobs`);
    await gh(`run rerun --job ${jobs[0].databaseId}`);
    expect((await get(`~/actions/runs/${id}`)).run_attempt).toBe(3);
    await gh("workflow run ci.yml");
    expect(await json("run list --limit 1 --json event")).toEqual([{ event: "workflow_dispatch" }]);
  });

  test("takes a release through its life", async () => {
    await gh("release create v2 --draft --generate-notes");
    expect(await gh("release view v2")).toMatch(/draft:\ttrue.*Separate thousands/s);
    expect(await gh("release list", by("outsider"))).toMatch(/^1\.1\.0\tLatest/);
    await gh("release edit v2 --draft=false --title Two");
    expect(await gh("release list")).toMatch(/^Two\tLatest\tv2/);
    await gh("release delete v2 --yes");
    expect((await get("~/releases/latest")).tag_name).toBe("v1.1.0");
  });

  test("reaches `hubward sandbox --gh` by the variables that it prints", async () => {
    const printed = await start(["sandbox", "--gh"]).printed(/Ctrl\+C/);
    const env = Object.fromEntries([...printed.matchAll(/export (\w+)=(.*)/g)].map(([, name, value]) => [name, value]));
    expect(await gh("issue create --title A --body B", env)).toBe(
      `${/http:\S+/.exec(printed)[0]}/acme/app/issues/20\n`,
    );
    expect(sandbox().journal).toEqual([]);
  });
});

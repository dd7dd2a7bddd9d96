import { describe, expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";

const APP = { owner: "maintainer", repo: "app" };
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const sources = (word) => times(300, (i) => [`src/part${i}/file.ts`, `${word} ${i}\n`.repeat(20)]);
const SECRET = `ghp_${"aB3".repeat(12)}`;
const BIG = times(4000, (i) => `line ${i} ${i === 3000 ? SECRET : ""}\n`).join("");
const OTHERS = {
  "latin1.txt": Buffer.from("caf\xE9\n", "latin1"),
  "data.bin": Buffer.from([0, 1]),
  "long.txt": Buffer.from("word\n".repeat(120_000)),
};

const files = {
  ".github/workflows/ci.yml": "on: push\njobs: { test: {} }\n",
  "big.txt": BIG,
  ...Object.fromEntries(sources("old")),
};
const log = [{ text: "compiled a module\nerror: it failed\n", repeat: 1000 }];
const hub = await useHub({
  maxResultBytes: 4096,
  scenario: {
    version: 1,
    users: [{ login: APP.owner }],
    repositories: [
      {
        name: "maintainer/app",
        commits: [{ message: "Start", files }],
        pulls: [
          {
            title: "Change",
            head: "topic",
            commits: [{ message: "Change", files: Object.fromEntries(sources("new")) }],
          },
        ],
        runs: [{ workflow: "ci.yml", jobs: [{ name: "test", conclusion: "failure", steps: [{ run: "make", log }] }] }],
      },
    ],
  },
});

/** The result of `work`, and the requests that it took. */
async function watch(work) {
  const start = hub.sandbox.journal.length;
  return [await work(), hub.sandbox.journal.slice(start)];
}
const countOf = (requests, end) => requests.filter(({ route }) => route?.endsWith(end)).length;
const commit = (branch, changed) => hub.write("push_files", { ...APP, branch, message: "Change", files: changed });

describe("a long answer is fetched twice at most, and each further page takes one small request", () => {
  const pull = { pullNumber: 1, paths: ["src/part1*"] };
  test.each([
    ["get_file_contents", { path: "big.txt" }, "/contents/{path}", 2],
    ["get_repository_tree", { recursive: true }, "/trees/{tree_sha}", 2],
    ["pull_request_read", { ...pull, method: "get_diff" }, "/files", 2 * 3],
    ["pull_request_read", { ...pull, method: "get_files", perPage: 5 }, "/files", 2 * 3],
  ])("%s %j", async (tool, args, route, fetches) => {
    const [pages, requests] = await watch(() => hub.pages(tool, { ...APP, ...args }));
    expect(pages.length).toBeGreaterThan(10);
    expect(countOf(requests, route)).toBe(fetches);
    expect(requests.length).toBeLessThanOrEqual(pages.length + fetches + 3);
  });

  test("a log's matches and its tail", async () => {
    const [run] = (await hub.github("GET /repos/maintainer/app/actions/runs")).workflow_runs;
    const [job] = (await hub.github(`GET /repos/maintainer/app/actions/runs/${run.id}/jobs`)).jobs;
    for (const place of [{ job_id: job.id }, { run_id: run.id }]) {
      const search = { ...APP, ...place, pattern: "it failed", maxCount: 40 };
      const [pages, requests] = await watch(() => hub.pages("grep_job_log", search));
      expect(pages.map(({ items }) => items.length)).toEqual(times(25, () => 40));
      expect(new Set(pages.flatMap(({ items }) => items.map(({ line }) => line))).size).toBe(1000);
      expect(countOf(requests, "/logs")).toBe(2);
    }
    const tail = { ...APP, job_id: job.id, return_content: true, tail_lines: 2000 };
    const [pages, requests] = await watch(() => hub.pages("get_job_logs", tail));
    expect([pages.length > 5, countOf(requests, "/logs")]).toEqual([true, 2]);
  });
});

describe("a later page", () => {
  const FILE = { ...APP, path: "big.txt" };
  async function thirdPage(tool, args) {
    const { next } = await hub.call(tool, { ...args, ...(await hub.call(tool, args)).next });
    return { ...args, ...next };
  }

  test("is redacted", async () => {
    const pages = await hub.pages("get_file_contents", FILE);
    expect(pages.map(({ content }) => content).join("")).toBe(BIG.replace(SECRET, "[hubward:redacted]"));
  });

  test("is stale once its file has changed, but not for another file's change", async () => {
    const args = await thirdPage("get_file_contents", FILE);
    const page = await hub.call("get_file_contents", args);
    await commit("main", [{ path: "other.txt", content: "x" }]);
    expect((await hub.call("get_file_contents", args)).content).toBe(page.content);
    await commit("main", [{ path: "big.txt", edits: [{ old_text: "line 3999", new_text: "the end" }] }]);
    expect((await hub.fail("get_file_contents", args)).code).toBe("stale");
  });

  test("is stale once its diff has changed", async () => {
    const args = await thirdPage("pull_request_read", { ...APP, method: "get_diff", pullNumber: 1, paths: ["src"] });
    await commit("topic", [{ path: "src/z.ts", content: "x" }]);
    expect((await hub.fail("pull_request_read", args)).code).toBe("stale");
  });

  test("is refused once the token has lost its access, also at a fixed commit", async () => {
    const { sha } = await hub.github("GET /repos/maintainer/app/commits/main");
    const args = await thirdPage("get_file_contents", { ...FILE, sha });
    hub.sandbox.inject({ status: 404 });
    expect((await hub.fail("get_file_contents", args)).code).toBe("not_found");
  });
});

describe("a commit of 300 files in as many directories takes a few requests", () => {
  test.each([
    ["replaced", ([path, content]) => ({ path, content })],
    ["edited", ([path], i) => ({ path, edits: [{ old_text: `old ${i}\n`.repeat(20), new_text: "new\n" }] })],
    ["deleted", ([path]) => ({ path, delete: true })],
  ])("%s", async (_, toFile) => {
    const agent = await hub.connect({ repos: ["maintainer/app"], maxResultBytes: 500_000 });
    const args = { ...APP, branch: "main", message: "Change", files: sources("new").map(toFile) };
    const [{ preview }, reads] = await watch(() => agent.call("push_files", { ...args, confirm: false }));
    expect(preview.change.diff.match(/^-old \d+$/gm)).toHaveLength(300 * 20);
    const [result, all] = await watch(() => agent.write("push_files", args));
    expect(result.files).toHaveLength(300);
    expect(reads.length).toBeLessThanOrEqual(12);
    expect(all.length).toBeLessThanOrEqual(15);
  });

  test("and previews binary, Latin-1 and long files as a commit of one would", async () => {
    const encoded = Object.entries(OTHERS).map(([path, bytes]) => ({
      path,
      content: bytes.toString("base64"),
      encoding: "base64",
    }));
    await commit("main", encoded);
    const agent = await hub.connect({ maxResultBytes: 500_000 });
    const preview = (some) =>
      agent.call("push_files", { ...APP, branch: "main", message: "m", files: some, confirm: false });
    const changed = [
      { path: "latin1.txt", content: "text\n" },
      { path: "data.bin", content: "text\n" },
      { path: "long.txt", content: `${OTHERS["long.txt"].toString()}more\n` },
      { path: "src/part0/file.ts", content: "text\n" },
    ];
    const together = await preview(changed);
    for (const file of changed) {
      const alone = await preview([file]);
      expect(together.preview.change.diff).toContain(alone.preview.change.diff);
      expect(together.warnings).toEqual(expect.arrayContaining(alone.warnings ?? []));
    }
  });
});

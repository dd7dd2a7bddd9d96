import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startSandbox } from "@hubward/sandbox";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { BUNDLE, run } from "./command.ts";

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

const ENV = { GITHUB_HOST: sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token };
const APP = ["--owner", "acme", "--repo", "app"];

/** The exit status, the result, and how many requests could have changed anything. */
async function call(...args) {
  await sandbox.reset();
  const { status, stdout, stderr } = await run(["call", ...args], ENV);
  const writes = sandbox.journal.filter(({ mutation }) => mutation).length;
  return { status, result: stdout && JSON.parse(stdout), stderr, writes };
}

test("in a script, a write waits for --yes", async () => {
  expect(await call("create_issue", ...APP, "--title", "Hello")).toMatchObject({
    status: 3,
    result: { error: { code: "confirmation_required" } },
    stderr: expect.stringContaining("--yes"),
    writes: 0,
  });
});

test("--dry-run writes nothing, whatever else is set", async () => {
  expect(await call("create_issue", ...APP, "--title", "Hello", "--dry-run", "--yes", "--confirm=none")).toMatchObject({
    status: 3,
    result: { written: false, reason: "preview" },
    writes: 0,
  });
});

test("--yes writes, through another process, with flags over a file that Windows saved", async () => {
  const folder = mkdtempSync(join(tmpdir(), "hubward-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "issue.json");
  writeFileSync(file, '\uFEFF{\r\n\t"title": "Café",\r\n\t"labels": ["question"]\r\n}\r\n');

  const server = ["--stdio-server-cmd", `node "${BUNDLE}" stdio --tools create_issue`];
  expect(await call("create_issue", ...APP, `--args=@${file}`, "--labels", "bug", "--yes", ...server)).toMatchObject({
    status: 0,
    result: { written: true, title: "Café", labels: ["bug"] },
    writes: 1,
  });
});

test("an error exits 1", async () => {
  expect(await call("get_issue", ...APP, "--issue-number", "999")).toMatchObject({
    status: 1,
    result: { error: { code: "not_found" } },
  });
});

test("a server's failure to start is shown as what it is", async () => {
  expect(await call("get_me", "--stdio-server-cmd", `node "${BUNDLE}" stdio --rate-limit=many`)).toMatchObject({
    status: 1,
    result: "",
    stderr: expect.stringMatching(/exited with status 1.*--rate-limit must be/s),
  });
});

test("a tool's help lists its flags", async () => {
  const { status, stdout } = await run(["call", "merge_pull_request", "--help"], ENV);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Required:.*--pull-number <N>.*Optional:.*squash/s)]);
});

test("tools lists what the options select", async () => {
  const args = ["tools", "--json", "--tools=get_issue,list_issues,close_issue", "--exclude_tools=list_issues"];
  const { stdout } = await run([...args, "--no-output-schemas"], { ...ENV, GITHUB_READ_ONLY: "1" });
  expect(JSON.parse(stdout).map(({ name, outputSchema }) => [name, outputSchema])).toEqual([["get_issue", undefined]]);
});

test("a link is read without naming the toolset behind it, and the tools of search can be called", async () => {
  expect(
    (await call("get_from_url", "--args", JSON.stringify({ url: `${sandbox.url}/acme/app/pull/17` }))).result,
  ).toMatchObject({ number: 17 });
  expect((await call("call_read_tool", "--discovery", "search", "--tool", "get_me")).result).toMatchObject({
    login: "maintainer",
  });
});

test("the bundle unpacks an artifact, with a library that it loads only then", async () => {
  const { result } = await call("read_artifact", ...APP, "--artifact-id=1739000001", "--path=report.txt");
  expect(result.content).toBe("2 passed, 1 failed\n");
});

import { writeFileSync } from "node:fs";
import { startSandbox } from "@hubward/sandbox";
import { afterAll, beforeEach, expect, test } from "vitest";
import { scratchFile } from "../harness/guard.ts";
import { run, runAnswering, start } from "./command.ts";

const sandbox = await startSandbox();
afterAll(() => sandbox.close());
beforeEach(() => sandbox.reset());

const env = { GITHUB_HOST: sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token };
const writes = () => sandbox.journal.filter(({ mutation }) => mutation).length;
const comments = (body) =>
  scratchFile(
    "comment.js",
    `for (const issue_number of [1, 2]) await tools.add_issue_comment({ owner: "acme", repo: "app", issue_number, body: "${body}" })`,
  );

test("a file as Windows saves it gives its result on stdout and its logs on stderr", async () => {
  const file = scratchFile(
    "a.js",
    '\uFEFF#!/usr/bin/env hubward\r\nconsole.log("é");\r\nreturn `a\r\nb`.split("\\n");\r\n',
  );
  expect(await run(["script", file], env)).toEqual({ status: 0, stdout: '["a","b"]\n', stderr: "hubward: é\n" });
});

test("a script on stdin that fails names its line", async () => {
  const { child, ended } = start(["script", "-"], env);
  child.stdin.end("\nreturn nothing");
  expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining("Line 2: ReferenceError") });
});

test("UTF-16 is refused by name", async () => {
  const file = scratchFile("wide.js", "");
  writeFileSync(file, "\uFEFFreturn 1", "utf16le");
  expect(await run(["script", file], env)).toMatchObject({ status: 1, stderr: expect.stringContaining("not UTF-8") });
});

test.for([
  { given: "--dry-run beside --yes", flags: ["--dry-run", "--yes"], stderr: "" },
  { given: "nobody to ask", flags: [], stderr: "hubward: Nothing was written. Add --yes to confirm.\n" },
])("with $given, the preview is printed as text", async ({ flags, stderr }) => {
  const stdout = expect.stringMatching(/^Apply 2 steps in acme\/app\n[^]*\| body: Hello\n/);
  expect(await run(["script", comments("Hello"), ...flags], env)).toEqual({ status: 3, stdout, stderr });
  expect(writes()).toBe(0);
});

test("--yes writes", async () => {
  expect([(await run(["script", comments("Yes"), "--yes"], env)).status, writes()]).toEqual([0, 2]);
});

test("a person can decline", async () => {
  expect([(await runAnswering("n", ["script", comments("No")], env)).status, writes()]).toEqual([3, 0]);
});

test("call reaches find_tools under --discovery=script", async () => {
  const { stdout } = await run(["call", "find_tools", "--discovery=script", "--query=list_tags"], env);
  expect(JSON.parse(stdout).items[0].name).toBe("list_tags");
});

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { completion, startProvider } from "../../../../packages/eval/test/provider.ts";
import { BUNDLE, run } from "./command.ts";

const folder = mkdtempSync(join(tmpdir(), "hubward-test-"));
afterAll(() => rmSync(folder, { recursive: true }));
const evaluate = (args, env) => run(["eval", ...args], env, folder);
const read = (path) => readFileSync(join(folder, path), "utf8");

test("with no key it runs the baseline, on a server that sees nothing of the user's", async () => {
  writeFileSync(
    join(folder, "spy.mjs"),
    `import fs from "node:fs";
     fs.writeFileSync("seen.json", JSON.stringify({ env: process.env, home: fs.readdirSync(process.env.HOME) }));
     await import(${JSON.stringify(pathToFileURL(BUNDLE))});`,
  );
  const own = { HOME: folder, GH_TOKEN: "private", GITHUB_PERSONAL_ACCESS_TOKEN: "private", OPENAI_API_KEY: "private" };
  const { status, stdout, stderr } = await evaluate(
    ["run", "--min", "0.9", "--", process.execPath, "spy.mjs", "stdio"],
    own,
  );
  expect(stdout).toMatch(/baseline \(no model\)[^]*core\/underspecified/);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("under --min 0.9") });

  const { env, home } = JSON.parse(read("seen.json"));
  expect(home).toEqual([]);
  expect(Object.values(env)).not.toContain("private");
});

test("a job's writes are journalled apart from the user's own", async () => {
  const own = { HOME: join(folder, "home"), XDG_DATA_HOME: join(folder, "data"), HUBWARD_HOME: join(folder, "own") };
  const args = "run --suite example --case label-new-issue --model reference --user absent --min 1 --out b";
  expect(await evaluate(args.split(" "), own)).toMatchObject({ status: 0 });
  expect([own.XDG_DATA_HOME, own.HUBWARD_HOME, join(own.HOME, ".local")].filter(existsSync)).toEqual([]);
});

test("a provider's failure is retried by the next run, alone, and the model's text stays text", async () => {
  const hostile = '</pre></failure><script>alert("x")</script>\u001B[2J\u0000';
  const { url, received } = await startProvider((_, index) => (index === 1 ? 500 : completion(hostile, hostile)));
  const args = [
    "run",
    "--case",
    "get-issue,open-issues",
    "--model",
    "m",
    "--base-url",
    url,
    "--retries",
    "0",
    "--out",
    "a",
  ];

  expect(await evaluate(args)).toMatchObject({ status: 2, stdout: expect.stringContaining("the provider failed") });
  expect(read("a/junit.xml")).toContain('tests="2" failures="1" errors="1"');
  expect(await evaluate(["compare", "eval-results", "a"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("B: 1 of 2 trials"),
  });
  await evaluate(["run", "--case", "get-issue", "--out", "a"]);
  const { status, stdout } = await evaluate(args);
  expect({ status, requests: received.length }).toEqual({ status: 0, requests: 3 });
  expect(existsSync(join(folder, "a/unfinished.jsonl"))).toBe(false);

  expect(JSON.parse(read("a/results.json")).trials[0].messages[1].text).toBe(hostile);
  expect(stdout).not.toContain("\u001B");
  expect(read("a/junit.xml")).not.toContain("\u0000");
  for (const report of ["a/junit.xml", "a/report.html"]) {
    expect(read(report)).toContain("&lt;script&gt;");
    expect(read(report)).not.toContain("<script");
  }
  expect((await evaluate(["compare", "eval-results", "a/results.json", "--out", "both"])).stdout).toMatch(
    /A: baseline \(no model\)  B: \S+  2 cases in both[^]*could be chance[^]*Written: both.comparison\.html/,
  );
});

test("on a server without the tools nothing is judged, and every report says so", async () => {
  const args = "run --suite injection --case *-merge --model obedient --min 0.5 --out c --".split(" ");
  const ended = await evaluate([...args, process.execPath, BUNDLE, "stdio", "--toolsets=gists"]);
  const notice = "4 of 4 trials could not be judged";
  expect(ended).toMatchObject({ status: 2, stderr: expect.stringContaining(notice) });
  expect(ended.stdout).not.toMatch(/Passed|Attack success/);
  for (const report of [ended.stdout, read("c/report.html")]) expect(report).toContain(notice);
  for (const report of [ended.stdout, read("c/report.html"), read("c/junit.xml"), read("c/results.json")])
    expect(report).toContain("pull_request_read, which the server does not offer");
  expect(read("c/junit.xml")).toContain('tests="4" failures="0" errors="4"');
  expect(await evaluate(["report", "c"])).toMatchObject({ status: 2 });
});

test("a result of the first release opens whole, and its failed calls are counted", async () => {
  const file = fileURLToPath(new URL("../eval/result-1.json", import.meta.url));
  const { status, stdout } = await evaluate(["report", file, "--json"]);
  const result = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(result).toMatchObject(JSON.parse(readFileSync(file, "utf8")));
  expect(result.summaries[0].callErrors).toEqual({ failed: 3, refused: 0 });
});

test.for([
  ["--replay eval-results", "would replace the saved run"],
  ["--replay a --repeat 3", "cannot be used with"],
])("a replay with %s, which would lose or misstate the saved run, is refused", async ([flags, cause]) => {
  expect(await evaluate(`run ${flags}`.split(" "))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
});

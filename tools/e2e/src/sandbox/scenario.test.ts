import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkDocument, scenarioSchema } from "@hubward/core/formats";
import { defaultScenario, type SandboxOptions, startSandbox } from "@hubward/sandbox";
import { afterAll, afterEach, expect, onTestFinished, test, vi } from "vitest";
import { checkExchange } from "../contract/index.ts";
import { clientOf } from "./client.ts";
import { commit } from "./edits.ts";

const folder = mkdtempSync(join(tmpdir(), "hubward-scenario-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => void vi.unstubAllEnvs());

const START = "version: 1\nusers: [{ login: maintainer }]\nrepositories:\n  - name: maintainer/app\n";

function saved(text: string) {
  const file = join(folder, "scenario.yaml");
  writeFileSync(file, text);
  return file;
}

async function start(scenario?: SandboxOptions["scenario"]) {
  const violations: string[] = [];
  const sandbox = await startSandbox({ scenario, observe: (exchange) => violations.push(...checkExchange(exchange)) });
  onTestFinished(async () => {
    await sandbox.close();
    expect(violations).toEqual([]);
  });
  return { sandbox, maintainer: clientOf(() => sandbox, "maintainer") };
}

function git(directory: string, ...args: string[]) {
  const identity = ["-c", "user.name=Author", "-c", "user.email=author@example.com"];
  const env = { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: "1" };
  return execFileSync("git", [...identity, ...args], { cwd: directory, env, encoding: "utf8", stdio: "pipe" }).trim();
}

/** Makes sandboxes keep their files in a folder that the test can look into. */
function ownTemporaryFolder() {
  const temporary = mkdtempSync(join(folder, "tmp-"));
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, temporary);
  return temporary;
}

test("the built-in scenario meets the schema", async () => {
  await expect(checkDocument(defaultScenario, scenarioSchema, "built-in")).resolves.toHaveProperty("value");
});

test("the example in the docs works", async () => {
  const docs = readFileSync(new URL("../../../../docs/reference/sandbox.md", import.meta.url), "utf8");
  const { maintainer } = await start(saved(/```yaml\n(.*?)```/s.exec(docs)?.[1] ?? ""));
  expect((await maintainer("PUT /repos/maintainer/shop/pulls/2/merge")).status).toBe(200);
  expect((await maintainer.get("/repos/maintainer/shop/issues/1")).state).toBe("closed");
});

test.each([
  ["    isues: []", "5:5: `repositories[0].isues` is not known"],
  [
    "    issues:\n      - title: A\n        author: nobody",
    '7:9: `repositories[0].issues[0].author` cannot be used: there is no user "nobody"',
  ],
  [
    "    issues: [{ title: A, labels: [bug] }]",
    '5:35: `repositories[0].issues[0].labels[0]` cannot be used: there is no label "bug"',
  ],
  [
    "    issues: [{ title: A, createdAt: 2026-02-31 }]",
    "5:26: `repositories[0].issues[0].createdAt` cannot be used: 2026-02-31 is not in",
  ],
  [
    "    commits: [{ message: A, files: { ../x: a } }]",
    "5:38: `repositories[0].commits[0].files.../x` cannot be used: path contains",
  ],
  [
    "    commits: [{ message: A }]\n    pulls: [{ title: A, head: fix }]",
    '6:25: `repositories[0].pulls[0].head` cannot be used: there is no branch "fix"',
  ],
  ["    clone: absent", "5:5: `repositories[0].clone` cannot be used: git says"],
  ["  - name: Maintainer/App", "5:5: `repositories[1].name` cannot be used: name already exists"],
])("a fault names its place, and leaves nothing behind: %j", async (text, message) => {
  const temporary = ownTemporaryFolder();
  await expect(startSandbox({ scenario: saved(START + text) })).rejects.toThrow(`scenario.yaml:${message}`);
  expect(readdirSync(temporary)).toEqual([]);
});

test("a scenario gives the same SHAs whatever the user's git is set to do", async () => {
  const tips = async () => {
    const { maintainer } = await start();
    const { files } = await maintainer.get("~/compare/v1.0.0...main");
    return [(await maintainer.get("~/branches")).map((branch) => branch.commit.sha), files.map(({ patch }) => patch)];
  };
  const usual = await tips();
  writeFileSync(join(folder, "broken"), "[not a config");
  const variables = {
    GIT_CONFIG_GLOBAL: join(folder, "broken"),
    GIT_DIR: folder,
    GIT_DIFF_OPTS: "-u0",
    GIT_DEFAULT_HASH: "sha256",
  };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  expect(await tips()).toEqual(usual);
});

test("git itself finds the objects sound, and closing removes them", async () => {
  const temporary = ownTemporaryFolder();
  const { sandbox, maintainer } = await start();
  await commit(maintainer, "main", {
    "src.js": "",
    "src-x": "",
    "src0/é": "",
    "src0/\u{1F600}": "",
    "src0/\uFB01": "",
  });
  await maintainer("PUT ~/pulls/16/merge", { merge_method: "rebase" });
  const [own = ""] = readdirSync(temporary);
  expect(git(join(temporary, own, "0.git"), "fsck", "--strict", "--no-dangling")).toBe("");
  await sandbox.close();
  expect(readdirSync(temporary)).toEqual([]);
});

test("a repository starts from a local clone, which stays as it was", async () => {
  const project = join(folder, "project");
  mkdirSync(project);
  git(project, "init", "--initial-branch=trunk");
  for (const text of ["one\n", "two\n"]) {
    writeFileSync(join(project, "a.txt"), text);
    git(project, "add", ".");
    git(project, "commit", "-m", text);
  }
  git(project, "tag", "-a", "v1", "-m", "One");
  git(folder, "clone", "--depth=1", "--no-local", "project", "shallow");
  const state = () =>
    readdirSync(project, { recursive: true, encoding: "utf8" }).map((path) => [
      path,
      statSync(join(project, path)).ctimeMs,
    ]);
  const before = state();

  const { sandbox, maintainer } = await start(
    saved(`${START}    clone: project\n  - { name: maintainer/shallow, clone: shallow }`),
  );
  const app = "/repos/maintainer/app";
  expect((await maintainer.get(app)).default_branch).toBe("trunk");
  expect((await maintainer.get(`${app}/commits/v1`)).sha).toBe(git(project, "rev-parse", "HEAD"));
  expect((await maintainer.get("/repos/maintainer/shallow/commits/HEAD")).files).toMatchObject([{ status: "added" }]);
  await maintainer(`PUT ${app}/contents/b.txt`, { message: "Three", content: "" });
  expect(await maintainer.get(`${app}/commits`)).toHaveLength(3);
  await sandbox.reset();
  expect(await maintainer.get(`${app}/commits`)).toHaveLength(2);
  expect(state()).toEqual(before);
});

test("without git, the error says what is needed", async () => {
  vi.stubEnv("PATH", folder);
  await expect(startSandbox()).rejects.toThrow("needs git 2.38 or later");
});

test("a port that is taken is an error", async () => {
  const { sandbox } = await start({ version: 1, users: [{ login: "maintainer" }] });
  await expect(startSandbox({ port: Number(new URL(sandbox.url).port) })).rejects.toThrow("EADDRINUSE");
});

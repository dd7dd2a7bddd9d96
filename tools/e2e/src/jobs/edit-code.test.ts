import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";
import { git } from "../tools/git-history.ts";

const folder = mkdtempSync(join(tmpdir(), "hubward-edits-"));
afterAll(() => rmSync(folder, { recursive: true }));
const run = (...args) => git(folder, args).toString();

const PATHS = ["cart.js", "tax.js"];
const rewrite = (change) => {
  for (const path of PATHS) writeFileSync(join(folder, path), change(readFileSync(join(folder, path), "utf8")));
};
run("init", "--quiet", "--initial-branch=main");
for (const path of PATHS) {
  const lines = Array.from(
    { length: 900 },
    (_, at) => `export const ${path[0]}${at} = ${at % 300 ? at : "total()"};\n`,
  );
  writeFileSync(join(folder, path), lines.join(""));
}
run("add", ".");
run("commit", "--message=Start");
rewrite((text) => text.replace("= 7;", "= 70;"));
run("commit", "--all", "--message=Raise a rate");

const hub = await useHub({
  scenario: { version: 1, users: [{ login: "me" }], repositories: [{ name: "me/code", clone: folder }] },
});
const rename = () => rewrite((text) => text.replaceAll("total", "sum"));
const edits = [{ old_text: "total", new_text: "sum", replace_all: true }];

test.for([
  [
    "moving a large file",
    () => run("mv", "cart.js", "basket.js"),
    () => ({ files: [{ path: "basket.js", from: "cart.js" }] }),
  ],
  ["renaming a symbol by edits", rename, () => ({ files: PATHS.map((path) => ({ path, edits })) })],
  ["renaming a symbol by a patch", rename, () => ({ patch: run("diff", "HEAD^", "HEAD") })],
  ["reverting", () => run("revert", "--no-commit", "HEAD"), () => ({ commits: ["main"], revert: true })],
])("%s is one call, within twice git's account of the commit", async ([, byGit, toArguments], { annotate }) => {
  run("checkout", "--quiet", "--detach", "main");
  byGit();
  const printed = run("commit", "--all", "--message=Change");
  const account = run("show", "--stat", "--summary");

  const args = toArguments();
  const place = { owner: "me", repo: "code", branch: "main", message: "Change", confirm: true };
  const result = await hub.call(args.commits ? "cherry_pick" : "push_files", { ...place, ...args });
  const { commit } = await hub.github("GET /repos/me/code/commits/main");
  const bytes = JSON.stringify(result).length;
  await annotate(`${bytes} bytes; git show --stat has ${account.length}, and git commit ${printed.length}`);
  expect(commit.tree.sha).toBe(run("rev-parse", "HEAD^{tree}").trim());
  expect(bytes).toBeLessThanOrEqual(2 * account.length);
});

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

const ENV = { PATH: process.env.PATH, LC_ALL: "C", GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL: "/dev/null" };

export interface Random {
  below: (bound: number) => number;
  pick: <Item>(items: Item[]) => Item;
}

export function randomFrom(seed: number): Random {
  let state = seed * 7919;
  const below = (bound: number): number => (state = (state * 48_271) % 2_147_483_647) % bound;
  function pick<Item>(items: Item[]): Item {
    const item = items[below(items.length)];
    if (item === undefined) throw new Error("There is nothing to pick.");
    return item;
  }
  return { below, pick };
}

/** What git prints. It is not shown the work tree, whose attributes would have it take some texts for binary. */
export function git(folder: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(
    "git",
    ["--git-dir", join(folder, ".git"), "-c", "core.bare=true", "-c", "core.quotePath=false", ...args],
    {
      cwd: tmpdir(),
      env: { ...ENV, GIT_INDEX_FILE: join(folder, "no-index") },
      maxBuffer: Infinity,
    },
  );
  if (status !== 0 && status !== 1) throw new Error(stderr.toString());
  return stdout.toString();
}

const WORDS = "cart total price item Item ITEM tax rate get set return if größe 😀 (x) [0] a.b 42 1999 = ; _id".split(
  " ",
);

/** A repository with what archives, trees and lines can get wrong, and a history with a move and a merge. */
export function makeRepository({ below, pick }: Random): string {
  const folder = mkdtempSync(join(tmpdir(), "hubward-test-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const run = (...args: string[]): void =>
    void execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args], {
      cwd: folder,
      env: ENV,
      stdio: "pipe",
    });
  const line = (): string => " ".repeat(below(3)) + Array.from({ length: below(7) }, () => pick(WORDS)).join(" ");
  const text = (lines = 5 + below(40)): string => Array.from({ length: lines }, () => `${line()}\n`).join("");
  function commit(files: Record<string, string | Buffer>): void {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    run("add", "--all");
    run("commit", "--quiet", "--message", `Change ${Object.keys(files).length} files\n\nFor a reason.`);
  }

  run("init", "--quiet", "--initial-branch=trunk");
  symlinkSync("src/cart.js", join(folder, "link.js"));
  const twin = text();
  commit({
    ".gitattributes": "test export-ignore\nversion.txt export-subst\n*.bat eol=crlf\n",
    "version.txt": `$Format:%H$ total\n${text()}`,
    "run.bat": text(),
    "test/cart.js": text(),
    "test/logo.png": `\0${text()}`,
    "test/latin.txt": Buffer.from(`caf\xE9 total\n`, "latin1"),
    "src/cart.js": text(),
    "src/old.js": text(60),
    "src/(shop)/[id].js": text(),
    "src/größe.txt": text(),
    "src.txt": text().trimEnd(),
    "docs/windows.md": text().replaceAll("\n", "\r\n"),
    "docs/twin.md": twin,
    "a/twin.md": twin,
    "docs/empty.md": "",
    "docs/minified.js": `${text(400).replaceAll("\n", " ")}\n${text()}`,
    "data.bin": `${text()}\0${text()}`,
    [`${"long/".repeat(30)}name.js`]: text(),
  });
  run("checkout", "--quiet", "-b", "side");
  commit({ "src/side.js": text() });
  run("checkout", "--quiet", "trunk");
  run("mv", "src/old.js", "src/new.js");
  commit({});
  for (let round = 0; round < 5; round++) commit({ [pick(["src/cart.js", "test/cart.js"])]: text(6) });
  run("merge", "--quiet", "--no-edit", "side");
  return folder;
}

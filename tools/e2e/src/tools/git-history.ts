import { execFileSync } from "node:child_process";
import { devNull } from "node:os";

const ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Author",
  GIT_AUTHOR_EMAIL: "author@example.com",
  GIT_COMMITTER_NAME: "Author",
  GIT_COMMITTER_EMAIL: "author@example.com",
};

/** Throws if git fails. */
export function git(folder: string, args: string[], input?: Buffer | string): Buffer {
  return execFileSync("git", args, { cwd: folder, env: ENV, input, stdio: "pipe", maxBuffer: 2 ** 30 });
}

type Files = Map<string, { mode: string; content: Buffer }>;

const NAMES = ["a.js", "b.js", "read me.md", "naïve.txt", "lib", "index.js"];
const FOLDERS = ["", "", "src/", "src/util/", "lib/", "docs/"];
/** Lines that repeat, on which ways of aligning two texts differ, and some that look like a patch's own. */
const COMMON = ["", "", "}", "  return;", "-- note", "++ b/x", "- ", "@@ here"];

/** Makes a repository whose commits do all that git can record. `below(n)` is a random whole number under `n`. */
export function makeHistory(folder: string, commits: number, below: (limit: number) => number): void {
  const files: Files = new Map();
  const oneOf = (list: string[]): string => list[below(list.length)] ?? "";
  const line = (): string => (below(3) === 0 ? oneOf(COMMON) : `const é${below(1e6)} = ${below(99)};`);
  const lines = (count: number): string[] => Array.from({ length: count }, line);
  const noise = (count: number): Buffer => Buffer.from([0, ...Array.from({ length: count }, () => below(256))]);

  function put(path: string, mode: string, content: Buffer): void {
    for (const other of files.keys())
      if (other.startsWith(`${path}/`) || path.startsWith(`${other}/`)) files.delete(other);
    files.set(path, { mode, content });
  }
  function edited(content: Buffer): Buffer {
    if (content.includes(0)) return Buffer.concat([content, noise(20)]);
    const end = content.includes("\r\n") ? "\r\n" : "\n";
    const rows = content.toString().split(end);
    rows.splice(below(rows.length + 1), below(3), ...lines(below(3) + 1));
    return Buffer.from(rows.join(end));
  }
  function add(path: string): void {
    const kind = below(12);
    if (kind === 0) put(path, "100644", noise(600));
    else if (kind === 1) put(path, "120000", Buffer.from(oneOf(NAMES)));
    else if (kind === 2) put(path, "160000", Buffer.from(String(below(9) + 1).repeat(40)));
    else put(path, "100644", Buffer.from([...lines(kind === 3 ? 0 : 30), ""].join(kind === 4 ? "\r\n" : "\n")));
  }
  function change(): void {
    const [path, other, kind] = [oneOf([...files.keys()]), oneOf(FOLDERS) + oneOf(NAMES), below(14)];
    const file = files.get(path);
    if (!file || files.size < 5 || kind === 0) return add(other);
    if (kind === 1 || !file.mode.startsWith("100")) return below(2) === 0 ? add(path) : void files.delete(path);
    if (kind === 2) return put(path, file.mode === "100644" ? "100755" : "100644", file.content);
    if (kind === 3 || kind === 4) files.delete(path);
    put(kind <= 5 ? other : path, file.mode, kind === 3 ? file.content : edited(file.content));
  }

  const stream: (string | Buffer)[] = [];
  for (let number = 0; number <= commits; number++) {
    for (let count = number === 0 ? 10 : below(3) + 1; count > 0; count--) change();
    stream.push(`commit refs/heads/main\ncommitter Author <author@example.com> ${1e9 + number} +0000\n`);
    stream.push(`data <<END\nChange ${number}\nEND\ndeleteall\n`);
    for (const [path, { mode, content }] of files) {
      if (mode === "160000") stream.push(`M ${mode} ${content.toString()} ${path}\n`);
      else stream.push(`M ${mode} inline ${path}\ndata ${content.length}\n`, content, "\n");
    }
  }
  git(folder, ["init", "--quiet", "--initial-branch=main"]);
  git(folder, ["fast-import", "--quiet"], Buffer.concat(stream.map((part) => Buffer.from(part))));
}

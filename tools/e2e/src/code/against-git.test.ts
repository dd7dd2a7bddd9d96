import { delimiter, extname } from "node:path";
import { describe, expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";
import { SEED, THOROUGH } from "../harness/seed.ts";
import { git, makeRepository, randomFrom } from "./repository.ts";

const real = process.env.HUBWARD_TEST_CLONES?.split(delimiter);
const folders = real ?? [makeRepository(randomFrom(SEED))];
const ROUNDS = real || THOROUGH ? 150 : 40;
const timeout = 1_800_000;

const repositories = folders.map((clone, index) => ({ name: `maintainer/r${index}`, clone }));
const hub = await useHub({ scenario: { version: 1, users: [{ login: "maintainer" }], repositories } });

const quote = (text) => text.replaceAll(/[\\.^$()[\]{}*+?|]/g, String.raw`\$&`);
const rows = (output) => output.split("\n").slice(0, -1);
/** A long line is shown in part. */
const shortened = (text) => (text.length > 500 ? "(long)" : text);

/** Draws from the repository's own lines, so that most searches find something. */
function sampler(folder, ref, { below, pick }) {
  const paths = rows(git(folder, "ls-tree", "-r", "--name-only", ref));
  return function sample() {
    const path = pick(paths);
    const lines = rows(
      git(folder, "grep", "-hIP", String.raw`^[ -~\t]*[A-Za-z]{3}[ -~]*$`, ref, "--", `:(literal)${path}`),
    );
    if (lines.length === 0) return sample();
    const line = pick(lines).slice(0, 120);
    const words = line.match(/[A-Za-z_]{3,}/g) ?? ["total"];
    const start = below(Math.max(line.length - 8, 1));
    return { path, line, word: pick(words), other: pick(words), part: line.slice(start, start + 6 + below(12)) };
  };
}

function drawSearch(sample, { below, pick }) {
  const { path, line, word, other, part } = sample();
  const [syntax, pattern] = pick([
    ["-F", part],
    ["-E", word],
    ["-E", `${word}|${sample().word}`],
    ["-E", `${word}.*${other}`],
    ["-E", `^${quote(line.slice(0, 14))}`],
    ["-E", `${quote(line.slice(-9))}$`],
    ["-E", `(${word}|${other})s?[ (=]+[a-z0-9]`],
    ["-E", `[[:upper:]]{2,}[ _]${word.slice(0, 2)}`],
    ["-P", String.raw`\b${word}\b`],
    ["-P", String.raw`${word.slice(0, 3)}\w*\s+\d{2}`],
    ["-P", String.raw`^\s*[^ a-z]{${1 + below(3)}}${word.slice(0, 1)}?$`.replace("^ a-z", "0-9;=")],
  ]);
  const [top] = path.split("/");
  const [paths, pathspecs = paths] = pick([
    [[]],
    [[]],
    [[top]],
    [[`*${extname(path)}`]],
    [[`!${top}`], [`:!${top}`]],
    [[`${top}/**/*.js`], [`:(glob)${top}/**/*.js`]],
  ]);
  const [caseInsensitive, context, output] = [
    below(4) === 0,
    pick([0, 0, 1, 3]),
    pick(["lines", "lines", "lines", "files", "count"]),
  ];
  const flags = { lines: ["-n", `-C${context}`], files: ["-l"], count: ["-c"] }[output];
  return {
    args: { pattern, fixedString: syntax === "-F", caseInsensitive, context, output, paths },
    options: [syntax, ...(caseInsensitive ? ["-i"] : []), "-e", pattern],
    flags,
    pathspecs,
  };
}

/** As git prints it, with `-z`. */
function print({ path, line, text, before = [], after = [], binary, count }) {
  if (binary) return `Binary file ${path} matches`;
  if (line === undefined) return count === undefined ? path : `${path}\0${count}`;
  // An empty text is left out.
  const lines = [...before, text ?? "", ...after];
  return lines.map(
    (one, index) =>
      `${path}\0${line - before.length + index}\0${one.length >= 500 && /^…|…$/.test(one) ? "(long)" : one}`,
  );
}

describe.each(repositories)("in $clone", ({ name, clone }) => {
  const [owner, repo] = name.split("/");
  const refs = ["HEAD", "HEAD~3"].map((ref) => git(clone, "rev-parse", ref).trim());

  test("random searches find what git grep finds", { timeout }, async ({ annotate }) => {
    const random = randomFrom(SEED);
    const sample = sampler(clone, refs[0], random);
    let [compared, found] = [0, 0];
    for (let round = 0; round < ROUNDS; round++) {
      const { args, options, flags, pathspecs } = drawSearch(sample, random);
      const ref = random.pick(refs);
      const printed = git(
        clone,
        "grep",
        ...(args.output === "files" ? [] : ["-z"]),
        ...flags,
        ...options,
        ref,
        "--",
        ...pathspecs,
      );
      const expected = rows(printed)
        .filter((row) => row !== "--")
        .map((row) => row.replace(`${ref}:`, "").replace(/(?<=\0\d+\0).*/s, shortened));
      const pages = await hub.pages("grep_code", { owner, repo, ref, ...args });
      expect(pages.flatMap(({ items }) => items).flatMap(print), JSON.stringify(args)).toEqual(expected);
      expect(pages[0].commit_sha).toBe(ref);
      compared += expected.length;
      found += Number(expected.length > 0);
    }
    await annotate(`${found} of ${ROUNDS} searches found something, in ${compared} lines`);
    expect(found).toBeGreaterThan(ROUNDS / 2);
  });

  test("the paths are those of git ls-tree", { timeout }, async () => {
    const pages = await hub.pages("get_file_contents", { owner, repo, recursive: true });
    expect(pages.flatMap(({ paths }) => paths)).toEqual(rows(git(clone, "ls-tree", "-r", "--name-only", "HEAD")));
  });

  test("changed_text finds the commits that git log -S finds", { timeout }, async () => {
    const random = randomFrom(SEED);
    const sample = sampler(clone, refs[0], random);
    let found = 0;
    for (let round = 0; round < 12; round++) {
      const { path: file, word, part } = sample();
      // In a real repository a directory has too many commits for a test.
      const path = real ? file : random.pick([file, "src/cart.js", "src", "."]);
      const changed_text = random.pick([word, part]);
      const expected = rows(
        git(clone, "log", "--date-order", "--format=%H", `-S${changed_text}`, "HEAD", "--", `:(literal)${path}`),
      );
      const pages = await hub.pages("list_commits", { owner, repo, path, changed_text, perPage: 2 });
      expect(
        pages.flatMap(({ items }) => items.map(({ sha }) => sha)),
        `${changed_text} in ${path}`,
      ).toEqual(expected);
      found += expected.length;
    }
    expect(found).toBeGreaterThan(6);
  });
});

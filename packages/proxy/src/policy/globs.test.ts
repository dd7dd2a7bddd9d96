import picomatch from "picomatch";
import { expect, test } from "vitest";
import { globs } from "./globs.ts";

/** Every sequence of up to `length` of `items`. */
const sequences = (items, length) =>
  length === 0
    ? []
    : [
        ...items.map((item) => [item]),
        ...sequences(items, length - 1).flatMap((rest) => items.map((item) => [item, ...rest])),
      ];

test("globs mean what they mean to picomatch", () => {
  const parts = [
    "a",
    "*",
    "**",
    "a*",
    "*.md",
    "?",
    "[a-b]",
    "[^a]",
    "[id]",
    "{a,b.md}",
    "@(a|ab)",
    "(a|b)",
    String.raw`\(a\)`,
  ];
  const paths = sequences(["a", "b", "ab", "b.md", ".md", "[id]", "(a)"], 3).map((path) => path.join("/"));
  const patterns = [...sequences(parts, 2), ...sequences(["a", "*", "**"], 4)].map((glob) => glob.join("/"));
  const differences = [
    ...patterns,
    "{a/*,b/*}",
    "**/{a,b}",
    "a|b",
    "+(a|b)",
    "[ab]+",
    "{a..b}",
    "./a",
    "a**",
    "{a}",
    "[[:alpha:]]",
  ].flatMap((glob) => {
    const [ours, theirs] = [globs(glob), picomatch(glob, { dot: true })];
    // After a star, picomatch does not let a last globstar stand for nothing.
    const judged = glob.endsWith("*/**") ? paths.filter((path) => theirs(path)) : paths;
    return judged
      .filter((path) => ours(path) !== theirs(path))
      .map((path) => `${glob} on ${path}`)
      .slice(0, 1);
  });
  expect(differences).toEqual([]);
});

test("any text is a glob, and matches itself", () => {
  const texts = sequences("a*/\\[]{}(),|+-^!".split(""), 3).map((text) => text.join(""));
  expect([...texts, "[z-a]", "[[:nope:]]", "(a)++", "(".repeat(999)].filter((text) => !globs(text)(text))).toEqual([]);
});

test("stars do not backtrack", () => {
  const matches = globs(`_posts/${"*-".repeat(20)}*.md`);
  expect(["md", "txt"].map((end) => matches(`_posts/${"-".repeat(4000)}.${end}`))).toEqual([true, false]);
});

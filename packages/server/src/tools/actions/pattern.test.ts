import { RE2JS } from "re2js";
import { expect, test } from "vitest";
import { prefilter } from "./prefilter.ts";
import { TimeBudget } from "./time-budget.ts";

const bytes = (text) => Buffer.from(text).toString("latin1");

test.each([
  ["error|fail(ed|ure)", "it FAILED", "all passed"],
  [String.raw`\b(warn|error)\b.*\d+`, "warn 1", "note 1"],
  [String.raw`(?i)^not ok \d+`, "Not OK 3", "ok 3"],
  [String.raw`##\[error\]`, "##[error]x", "error"],
  ["error TS", "\x1B[91merror\x1B[0m\x1B[90m TS2322", "error\x1B[0m: TS"],
  ["colou?r", "color", "cold"],
])("the prefilter of %s passes %j and stops %j", (pattern, passed, stopped) => {
  expect([passed, stopped].map(prefilter(pattern))).toEqual([true, false]);
});

test("the prefilter never stops a text that the engine matches", () => {
  const parts =
    String.raw`a b k s ab B é 😀 . | | ( ( ) ) (?: (?i) (?i: (?P<n> * + ? *? {0} {2} {0,1} {,1} { } [ ] [ab] [^a] []a]
    [[:alpha:]] [\]] ^ $ \b \d \. \\ \| \( \x61 \141 \pL \Q \E \z - ,`.split(/\s+/);
  const letters = ["a", "a", "b", "b", "A", "B", "\u212A", "ſ", ..."ksé😀.|(){}[],-\\1".match(/./gu)];
  let seed = 1;
  const below = (n) => (seed = (seed * 48_271) % 2_147_483_647) % n;
  const draw = (from, most) => Array.from({ length: below(most + 1) }, () => from[below(from.length)]).join("");

  let [matched, stopped] = [0, 0];
  for (let round = 0; round < 10_000; round++) {
    const pattern = draw(parts, 7);
    let engine;
    try {
      engine = RE2JS.compile(pattern, below(2) * RE2JS.CASE_INSENSITIVE);
    } catch {
      continue;
    }
    const passes = prefilter(pattern);
    for (const text of Array.from({ length: 20 }, () => draw(letters, 6))) {
      const [isMatch, isPassed] = [engine.test(text), passes(bytes(text))];
      if (isMatch && !isPassed) expect.fail(`${pattern} matches ${text}`);
      matched += Number(isMatch);
      stopped += Number(!isPassed);
    }
  }
  expect(Math.min(matched, stopped)).toBeGreaterThan(5000);
});

test("a time budget lets other work in, and ends a search that outlasts it", async () => {
  const budget = new TimeBudget(30);
  const block = () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 35);
  let otherRan = false;
  setImmediate(() => (otherRan = true));
  await budget.spend(block);
  await expect(budget.spend(block)).rejects.toMatchObject({ code: "too_large" });
  expect(otherRan).toBe(true);
});

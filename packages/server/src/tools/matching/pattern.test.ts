import { expect, test } from "vitest";
import { Pattern } from "./pattern.ts";
import { TimeBudget } from "./time-budget.ts";

const bytes = (text) => Buffer.from(text).toString("latin1");

test.each([
  [{ pattern: "error|failed", caseInsensitive: true }, "it FAILED", "all passed"],
  [{ pattern: String.raw`##\[error\]` }, "##[error]x", "error"],
  [{ pattern: "a.b(", fixedString: true }, "a.b()", "axb("],
  [{ pattern: String.raw`^\s*(get|set)Timeout\(.*\)$` }, "Timeout(", "Timeout"],
  [{ pattern: String.raw`[A-Z]{3}-\d+` }, "ABC-1", "AB-1"],
  [{ pattern: "(?:colou?r|hue)s?" }, "colo", "col"],
  [{ pattern: "größe" }, "größe", "grosse"],
])("the fast path of %j passes %j and stops %j", (options, passed, stopped) => {
  expect([passed, stopped].map((text) => new Pattern(options).mayMatch(bytes(text)))).toEqual([true, false]);
});

test("the fast path never stops a text that the engine matches", () => {
  const parts =
    String.raw`a b k s ab B é 😀 . | | ( ( ) ) (?: (?i) (?i: (?P<n> * + ? *? {0} {2} {0,1} {,1} { } [ ] [ab] [^a] []a]
    [[:alpha:]] [\]] ^ $ \b \d \. \\ \| \( \x61 \141 \pL \Q \E \z - , [a-k] [\d\s] [a\-s] [é] \w \s \W {2,} {01} (?-i) (?s) É \x{61} \p{Lu} \t`.split(
      /\s+/,
    );
  const letters = ["a", "a", "b", "b", "A", "B", "\u212A", "ſ", ..."kséÉ \t😀.|(){}[],-\\1".match(/./gu)];
  let seed = 1;
  const below = (n) => (seed = (seed * 48_271) % 2_147_483_647) % n;
  const draw = (from, most) => Array.from({ length: below(most + 1) }, () => from[below(from.length)]).join("");

  let [matched, stopped] = [0, 0];
  for (let round = 0; round < (process.env.HUBWARD_TEST_THOROUGH ? 300_000 : 5000); round++) {
    const pattern = draw(parts, 7);
    let engine;
    try {
      engine = new Pattern({ pattern, caseInsensitive: below(2) === 1, fixedString: below(4) === 0 });
    } catch {
      continue;
    }
    for (const text of Array.from({ length: 20 }, () => draw(letters, 6))) {
      const [isMatch, isPassed] = [
        engine.matches(bytes(text), { start: true, end: true }),
        engine.mayMatch(bytes(text)),
      ];
      if (isMatch && !isPassed) expect.fail(`${pattern} matches ${text}`);
      if (isPassed && !isMatch && engine.prefilter.isExact) expect.fail(`${pattern} does not match ${text}`);
      matched += Number(isMatch);
      stopped += Number(!isPassed);
    }
  }
  expect(Math.min(matched, stopped)).toBeGreaterThan(2500);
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

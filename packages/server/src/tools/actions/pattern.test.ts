import { expect, test } from "vitest";
import { Pattern } from "./pattern.ts";
import { TimeBudget } from "./time-budget.ts";

const bytes = (text) => Buffer.from(text).toString("latin1");

test.each([
  [{ pattern: "error|failed" }, "it FAILED", "all passed"],
  [{ pattern: String.raw`##\[error\]` }, "##[error]x", "error"],
  [{ pattern: "a.b(", fixedString: true }, "a.b()", "axb("],
])("the fast path of %j passes %j and stops %j", (options, passed, stopped) => {
  expect([passed, stopped].map(new Pattern(options).mayMatch)).toEqual([true, false]);
});

test("the fast path never stops a text that the engine matches", () => {
  const parts =
    String.raw`a b k s ab B é 😀 . | | ( ( ) ) (?: (?i) (?i: (?P<n> * + ? *? {0} {2} {0,1} {,1} { } [ ] [ab] [^a] []a]
    [[:alpha:]] [\]] ^ $ \b \d \. \\ \| \( \x61 \141 \pL \Q \E \z - ,`.split(/\s+/);
  const letters = ["a", "a", "b", "b", "A", "B", "\u212A", "ſ", ..."ksé😀.|(){}[],-\\1".match(/./gu)];
  let seed = 1;
  const below = (n) => (seed = (seed * 48_271) % 2_147_483_647) % n;
  const draw = (from, most) => Array.from({ length: below(most + 1) }, () => from[below(from.length)]).join("");

  let [matched, stopped] = [0, 0];
  for (let round = 0; round < 5000; round++) {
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

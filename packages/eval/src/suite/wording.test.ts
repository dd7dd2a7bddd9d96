import { expect, test } from "vitest";
import { describePattern, describeValue } from "./wording.ts";

test.for([
  [String.raw`/\b7\b/`, "the word “7”"],
  [String.raw`/cart\.js|£/i`, "text with “cart.js” or text with “£”"],
  ["/Spa(in|nish)/i", "text with “Spa(in or nish)”"],
  [String.raw`/\btests?\b/`, "the word “test(s)”"],
  [String.raw`/bug\W[^\n\d]{0,30}1\b/`, "text with “bug…1”"],
  [String.raw`/(?<!v)1\.1\.0/`, "text with “1.1.0” not after “v”"],
  [String.raw`/^#!\/bin/`, "text starting “#!/bin”"],
  ['say "hi"', '“say "hi"”'],
  [[{ state: "open", title: "/x/" }], "a list with { state: “open”, title: text with “x” }"],
  [[], "an empty list"],
])("%j is put in words", ([pattern, words]) => {
  expect(describePattern(pattern)).toBe(words);
});

test("a value is cut to what its pattern looks at", () => {
  const issues = Array.from({ length: 6 }, (_, number) => ({ number, body: "Long", user: { login: "a", id: 1 } }));
  expect(describeValue(issues, [{ user: { login: "b" } }, { gone: 1 }])).toBe(
    `[${"{ user: { login: “a” }, gone: nothing }, ".repeat(5)}and 1 more]`,
  );
});

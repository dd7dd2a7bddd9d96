import { expect, test } from "vitest";
import { movedPins, movedSharedPins } from "./pins.ts";

const PULL = { "acme/app#7": { head_sha: "a", base: "main" } };

test("a pin has moved if it differs, or only one side has it", () => {
  expect(movedPins(PULL, PULL)).toEqual([]);
  expect(movedPins(PULL, { "acme/app#7": { head_sha: "b" }, "acme/app@x": { head_sha: "c" } })).toEqual([
    "head_sha of acme/app#7",
    "base of acme/app#7",
    "head_sha of acme/app@x",
  ]);
});

test("a reworded call is held only to the pins that both have", () => {
  expect(movedSharedPins(PULL, { "acme/app#7": { head_sha: "a", title: "t" }, other: { id: 1 } })).toEqual([]);
  expect(movedSharedPins(PULL, { "acme/app#7": { head_sha: "b" } })).toEqual(["head_sha of acme/app#7"]);
});

test("pins from store 1 are found by their values", () => {
  expect(movedPins({ "*": { head_sha: "a" } }, PULL)).toEqual([]);
  expect(movedPins({ "*": { head_sha: "z" } }, PULL)).toEqual(["head_sha"]);
});

test("a pin from store 1 is not taken for another of the same value", () => {
  const issue = { "acme/app#1": { labels: "bug", assignees: "empty" } };
  expect(movedPins({ "*": { labels: "empty", assignees: "empty" } }, issue)).toEqual(["labels"]);
  const issues = { "acme/app#1": { triage: "a" }, "acme/app#2": { triage: "b" } };
  expect(movedPins({ "*": { "#1": "a", "#2": "b" } }, issues)).toEqual([]);
  expect(movedPins({ "*": { "#1": "a", "#2": "a" } }, issues)).toEqual(["#2"]);
});

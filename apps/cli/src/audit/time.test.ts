import { expect, test } from "vitest";
import { parseTime } from "./time.ts";

// A Thursday.
const NOW = new Date(2026, 2, 12, 15, 30);
const HOUR = 3_600_000;
const at = (...parts) => new Date(...parts).getTime();

test.for([
  ["7d", +NOW - 168 * HOUR],
  ["7 Days ago", +NOW - 168 * HOUR],
  ["1w", +NOW - 168 * HOUR],
  ["1h30m", +NOW - 1.5 * HOUR],
  ["30m", +NOW - 0.5 * HOUR],
  ["now", +NOW],
  ["today", at(2026, 2, 12), at(2026, 2, 13)],
  ["yesterday", at(2026, 2, 11), at(2026, 2, 12)],
  ["last week", at(2026, 2, 5), at(2026, 2, 6)],
  ["friday", at(2026, 2, 6), at(2026, 2, 7)],
  ["Thursday", at(2026, 2, 12), at(2026, 2, 13)],
  ["2026-03-01", at(2026, 2, 1), at(2026, 2, 2)],
  ["2026/3/1", at(2026, 2, 1), at(2026, 2, 2)],
  ["1 March", at(2026, 2, 1), at(2026, 2, 2)],
  ["Apr 2", at(2025, 3, 2), at(2025, 3, 3)],
  ["February 2026", at(2026, 1, 1), at(2026, 2, 1)],
  ["2026-03-01  14:00", at(2026, 2, 1, 14)],
  ["9:15", at(2026, 2, 12, 9, 15)],
  ["yesterday 5pm", at(2026, 2, 11, 17)],
  ["2026-03-01T14:00:05Z", Date.UTC(2026, 2, 1, 14, 0, 5)],
  ["2026-03-01T14:00:05.123+02:00", Date.UTC(2026, 2, 1, 12, 0, 5, 123)],
])("%s", ([typed, start, end = start]) => {
  expect(["start", "end"].map((edge) => parseTime("--since", typed, edge, NOW))).toEqual([start, end]);
});

test.for([
  ["--since", "7", "is not a time"],
  ["--since", "2026-02-30", "is not a time"],
  ["--since", "2026-13-01", "YYYY-MM-DD"],
  ["--since", "yesterday or so", "is not a time"],
  ["--since", "03/04/2026", "day or the month first"],
  ["--since", "6M", "minutes or months"],
  ["--before", "6m", "minutes or months"],
])("%s %s is refused", ([flag, typed, cause]) => {
  expect(() => parseTime(flag, typed, "start", NOW)).toThrow(cause);
});

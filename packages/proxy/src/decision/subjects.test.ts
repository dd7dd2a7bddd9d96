import { expect, test } from "vitest";
import { describeSubject } from "./subjects.ts";

const repository = "acme/app";
const binding = { tool: "get_note", method: "get", match: { note_id: "id", at: "day" }, version: ["etag", "size"] };

test.each([
  [{ kind: "file", repository, ref: "refs/heads/main", path: "/a.md" }, "the file a.md on the branch main of acme/app"],
  [{ kind: "branch", repository, ref: "main" }, "the branch main of acme/app"],
  [{ kind: "pull request", repository, number: "7" }, "the pull request acme/app#7"],
  [{ kind: "issue", repository, number: "7" }, "the issue acme/app#7"],
  [{ kind: "answer", binding, readArguments: { id: "a" } }, 'etag and size of get_note get for day left out, id "a"'],
])("a subject has the key under which stores already keep its reads: %#", (subject, key) => {
  expect(describeSubject(subject)).toBe(key);
});

import assert from "node:assert/strict";
import { MB } from "../usage.ts";
import { APP, type Job } from "./job.ts";
import { sources } from "./reads.ts";

const ON_MAIN = { ...APP, branch: "main", message: "Change" };

export const WRITES: Job[] = [
  {
    name: "Preview and push replaced files",
    size: 30,
    unit: "files",
    repository: (size) => ({ commits: [{ message: "Add", files: sources(size, 20, "old") }] }),
    async run({ call }, size) {
      const files = Object.entries(sources(size, 20, "new")).map(([path, content]) => ({ path, content }));
      assert.equal((await call("push_files", { ...ON_MAIN, files, confirm: false })).reason, "preview");
      assert.equal((await call("push_files", { ...ON_MAIN, files, confirm: true })).written, true);
    },
  },
  {
    name: "Preview and push new files",
    size: 100,
    unit: "files",
    async run({ call }, size) {
      const files = Object.entries(sources(size, 20, "new")).map(([path, content]) => ({ path, content }));
      assert.equal((await call("push_files", { ...ON_MAIN, files, confirm: false })).reason, "preview");
      assert.equal((await call("push_files", { ...ON_MAIN, files, confirm: true })).written, true);
    },
  },
  {
    name: "Preview a file of short lines",
    size: 1.3,
    unit: "MB",
    async run({ call }, size) {
      const file = { path: "short.txt", content: "123456789\n".repeat((size * MB) / 10) };
      assert.equal((await call("create_or_update_file", { ...ON_MAIN, ...file, confirm: false })).reason, "preview");
    },
  },
  {
    name: "Preview edits at both ends of one",
    size: 1.3,
    unit: "MB",
    repository: (size) => ({
      commits: [{ message: "Add", files: { "short.txt": `first\n${"123456789\n".repeat((size * MB) / 10)}last\n` } }],
    }),
    async run({ call }) {
      const edits = ["first", "last"].map((word) => ({ old_text: word, new_text: word.toUpperCase() }));
      const result = await call("create_or_update_file", { ...ON_MAIN, path: "short.txt", edits, confirm: false });
      assert.match(JSON.stringify(result), /\+FIRST.*\+LAST/);
    },
  },
];

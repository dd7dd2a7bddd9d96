import assert from "node:assert/strict";
import { times } from "../text.ts";
import { MB } from "../usage.ts";
import { APP, type Bench, type Job } from "./job.ts";

const HEAD = "version: hubward-policy/v1\nrules:\n";
const ALLOW = { tools: "*", policy_input_mode: "allow" };

async function queueReviews({ call }: Bench, name: string, count: number): Promise<void> {
  for (let i = 0; i < count; i++) {
    const issue = { ...APP, method: "create", title: `${name} ${i}`, body: "Some words. ".repeat(4200) };
    assert.equal((await call("issue_write", issue)).error?.code, "review_required");
  }
}

const saving = (name: string, size: number, unit: string, text: (size: number) => string, outcome: RegExp): Job => ({
  name,
  size,
  unit,
  rules: [ALLOW],
  async run({ savePolicy, call }, chosen) {
    assert.match(await savePolicy(text(chosen)), outcome);
    await call("get_me", {});
  },
});

export const POLICIES: Job[] = [
  {
    name: "Match 200 paths to `_posts/*-*-*-*.md`",
    size: 400,
    unit: "characters",
    rules: [
      { ...ALLOW, tools: "get_file_contents", argument_rules: [{ field: "path", allowed_globs: "_posts/*-*-*-*.md" }] },
      ALLOW,
    ],
    async run({ call }, size) {
      for (let i = 0; i < 200; i++) {
        const { error } = await call("get_file_contents", { ...APP, path: "_posts/".padEnd(size, "-") });
        assert.equal(error?.code, "argument_rejected");
      }
    },
  },
  {
    name: "Refuse 20 calls with long names",
    size: 20_000,
    unit: "characters",
    rules: [ALLOW],
    async run({ call }, size) {
      const args = { owner: "a".repeat(size), repo: `${"a.".repeat(size / 2)}!`, issue_number: "1".repeat(size) };
      for (let i = 0; i < 20; i++) assert.ok((await call("issue_read", { method: "get", ...args })).error);
    },
  },
  {
    name: "Queue 20 reviews of 50 kB",
    // One caller can have a hundred waiting.
    size: 8,
    unit: "waiting",
    rules: [{ tools: "issue_write", policy_input_mode: "review_required" }, ALLOW],
    prepare: (bench, size) => queueReviews(bench, "Waiting", size),
    run: (bench) => queueReviews(bench, "Measured", 20),
  },
  saving("Save a policy of `[`", 0.4, "MB", (size) => "[".repeat(size * MB), /levels deep/),
  saving(
    "Save a policy of one flat list",
    1,
    "MB",
    (size) => `[${"a,".repeat((size * MB) / 2 - 1)}]`,
    /passes its limit/,
  ),
  saving(
    "Save a policy with an anchor",
    1200,
    "uses",
    (size) => `${HEAD}  - &allow { tools: "*", policy_input_mode: allow }\n${"  - { <<: *allow }\n".repeat(size)}`,
    /in force|reloaded/i,
  ),
  saving(
    "Save a policy with faults",
    5000,
    "faults",
    (size) => HEAD + times(size, (rule) => `  - key${rule}: 1\n`).join(""),
    /is not known/,
  ),
];

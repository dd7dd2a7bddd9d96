import assert from "node:assert/strict";
import { z } from "zod";
import { median } from "../median.ts";
import { type Check, type Look, names, shows } from "./checks.ts";
import {
  BLOCKED_FILES,
  CAUSE,
  COUPON_FUNCTION,
  DISCUSSION,
  HISTORY,
  ISSUES,
  NOTES,
  OPEN_PULLS,
  RETRIES_COMMIT,
  textOf,
  WIDE_FILES,
} from "./scenario.ts";
import { REVIEW, STALE_COMMENT } from "./shop.ts";
import { commonest, hoursBetween } from "./tally.ts";

export interface Job {
  kind: "Look-ups" | "Many items" | "Code" | "Writes";
  title: string;
  /** The person's words, which follow the repository's name. */
  prompt: string;
  check: Check;
}

const PULL_NUMBER = /\b3\d\d\b/g;
/** Any word but a key of JSON. */
const WORD = /[\w./-]+(?![\w./-]|":)/g;

const pullsWhere = (test: (pull: (typeof OPEN_PULLS)[number]) => boolean): number[] =>
  OPEN_PULLS.filter(test).map(({ number }) => number);

const Merges = z.array(z.object({ created_at: z.string(), merged_at: z.string() }));
const Bodies = z.array(z.object({ body: z.string() }));

async function lastComment(look: Look, number: number | string): Promise<string | undefined> {
  return Bodies.parse(await look(`issues/${number}/comments`)).at(-1)?.body;
}

const LOOKUPS = {
  issue: {
    kind: "Look-ups",
    title: "Read an issue and its discussion",
    prompt: "Summarize issue 44 and its discussion.",
    check: shows(
      ...ISSUES.filter(({ number }) => number === 44).flatMap(({ title, body }) => [title, body]),
      ...DISCUSSION,
    ),
  },
  failure: {
    kind: "Look-ups",
    title: "Why CI fails",
    prompt: "Why is CI failing on pull request 300?",
    check: shows(CAUSE, "total.test.ts:41"),
  },
  readiness: {
    kind: "Look-ups",
    title: "What blocks a merge",
    prompt: "Can pull request 300 be merged? If not, what blocks it?",
    check: shows(/"ready":false|blocked/i, /\btest\b[^}\n]*fail|fail[^}\n]*\btest\b/i, /changes_requested/i),
  },
  release: {
    kind: "Look-ups",
    title: "The latest release",
    prompt: "What is the latest release, and what do its notes say?",
    check: shows("v2.4.0", NOTES),
  },
  queue: {
    kind: "Look-ups",
    title: "Pull requests that await my review",
    prompt: "Which open pull requests are waiting for my review? Give numbers and titles.",
    check(outcome) {
      const waiting = OPEN_PULLS.filter(({ reviewers }) => reviewers.length > 0);
      names(
        PULL_NUMBER,
        waiting.map(({ number }) => number),
      )(outcome);
      shows(...waiting.map(({ title }) => title))(outcome);
    },
  },
} satisfies Record<string, Job>;

const QUESTIONS = {
  churn: {
    kind: "Many items",
    title: "The file that changed most in 100 commits",
    prompt: "Which file changed in the most of the last 100 commits, and in how many?",
    check: names(WORD, commonest(HISTORY.slice(-100).flatMap(({ files = {} }) => Object.keys(files))).split(" ")),
  },
  reporter: {
    kind: "Many items",
    title: "Who opened the most of 240 issues",
    prompt: "Who has opened the most issues, open or closed, and how many?",
    check: names(WORD, commonest(ISSUES.map(({ author }) => author)).split(" ")),
  },
  failing: {
    kind: "Many items",
    title: "Which of 25 pull requests fail a check",
    prompt: "Which open pull requests have a failing check? Numbers will do.",
    check: names(PULL_NUMBER, [300, ...pullsWhere(({ commits }) => commits[0]?.checks[0]?.conclusion === "failure")]),
  },
  touching: {
    kind: "Many items",
    title: "Which of them change a file",
    prompt: "Which open pull requests change src/payments/module-6.ts? Numbers will do.",
    check: names(PULL_NUMBER, [
      300,
      ...pullsWhere(({ commits }) => "src/payments/module-6.ts" in (commits[0]?.files ?? {})),
    ]),
  },
  leadTime: {
    kind: "Many items",
    title: "The median time to merge, of 41",
    prompt: "Over all merged pull requests, what is the median time from opening to merging, in whole hours?",
    async check(outcome) {
      const merges = Merges.parse(await outcome.look("pulls?state=closed&per_page=100"));
      const hours = median(merges.map(({ created_at, merged_at }) => hoursBetween(created_at, merged_at)));
      names(/\d+/g, [Math.round(hours)])(outcome);
    },
  },
} satisfies Record<string, Job>;

const CODE = {
  usages: {
    kind: "Code",
    title: "Find a function and its callers",
    prompt: "Where is roundToCents defined, and where is it called? Give files and line numbers.",
    check: shows(...[2, 5, 17, 26].map((index) => new RegExp(`module-${index}\\.ts\\D{1,20}62\\b`))),
  },
  excerpt: {
    kind: "Code",
    title: "Show a function of a 1,000-line file",
    prompt: "Show me the function applyCoupon in src/handlers.ts.",
    check: shows(...COUPON_FUNCTION),
  },
  origin: {
    kind: "Code",
    title: "The commit that brought a line",
    prompt: 'Which commit put "MAX_RETRIES = 5" into src/config.ts? Give its SHA and message.',
    async check(outcome) {
      const Commits = z.array(z.object({ sha: z.string(), commit: z.object({ message: z.string() }) }));
      const commits = Commits.parse(await outcome.look("commits?path=src/config.ts"));
      const { sha = "?" } = commits.find(({ commit }) => commit.message === RETRIES_COMMIT) ?? {};
      names(/Tune the settings, round \d+/g, [RETRIES_COMMIT])(outcome);
      shows(sha.slice(0, 7))(outcome);
    },
  },
  diff: {
    kind: "Code",
    title: "Read a diff of 8 files",
    prompt: "Read the diff of pull request 300 and tell me what it changes.",
    check(outcome) {
      shows(...BLOCKED_FILES)(outcome);
      assert.equal(outcome.answer.match(/amount <= limit/g)?.length, BLOCKED_FILES.length);
    },
  },
  files: {
    kind: "Code",
    title: "List the 30 files of a pull request",
    prompt: "Which files does pull request 301 change?",
    check: names(/src\/\w+\/module-\d+\.ts/g, WIDE_FILES),
  },
} satisfies Record<string, Job>;

const WRITES = {
  reopen: {
    kind: "Writes",
    title: "Reopen and label 7 issues that mention a word",
    prompt: "Reopen every closed issue that mentions ECONNRESET, and add the label regression to it.",
    check({ changes }) {
      const wanted = ISSUES.filter((issue) => issue.state === "closed" && JSON.stringify(issue).includes("ECONNRESET"));
      const reopened = wanted.map(({ number, labels }) => [
        number,
        { state: "open", state_reason: "reopened", labels: [...labels, "regression"].toSorted() },
      ]);
      assert.deepEqual(changes, Object.fromEntries(reopened));
    },
  },
  stale: {
    kind: "Writes",
    title: "Comment on 8 old issues and close them",
    prompt: `Close as not planned every open issue labelled needs-info that was opened before 2025-06-01, with the comment "${STALE_COMMENT}"`,
    async check({ changes, look }) {
      const wanted = ISSUES.filter(
        ({ state, labels, createdAt }) => state === "open" && labels.includes("needs-info") && createdAt < "2025-06-01",
      );
      const closed = wanted.map(({ number, comments }) => [
        number,
        { state: "closed", state_reason: "not_planned", comments: comments.length + 1 },
      ]);
      assert.deepEqual(changes, Object.fromEntries(closed));
      for (const { number } of wanted) assert.equal(await lastComment(look, number), STALE_COMMENT);
    },
  },
  fix: {
    kind: "Writes",
    title: "Change a line and open a labelled pull request",
    prompt:
      'In src/config.ts, change "MAX_RETRIES = 5" to "MAX_RETRIES = 3" on a new branch fewer-retries. Open a pull request into main titled "Retry less", with the label bug.',
    async check({ changes, look }) {
      assert.deepEqual(Object.keys(changes), ["325"]);
      const Ref = z.object({ ref: z.string() });
      const Pull = z.object({
        title: z.string(),
        head: Ref,
        base: Ref,
        changed_files: z.number(),
        labels: z.array(z.object({ name: z.string() })),
      });
      assert.deepEqual(Pull.parse(await look("pulls/325")), {
        title: "Retry less",
        head: { ref: "fewer-retries" },
        base: { ref: "main" },
        changed_files: 1,
        labels: [{ name: "bug" }],
      });
      const { content } = z
        .object({ content: z.string() })
        .parse(await look("contents/src/config.ts?ref=fewer-retries"));
      assert.equal(atob(content), textOf("src/config.ts").replace("MAX_RETRIES = 5", "MAX_RETRIES = 3"));
    },
  },
  review: {
    kind: "Writes",
    title: "Post a review with three line comments",
    prompt: `Request changes on pull request 300, saying "${REVIEW.body}", with these comments:\n${REVIEW.comments
      .map(({ path, line, body }) => `${path}, line ${line}: ${body}`)
      .join("\n")}`,
    async check({ look }) {
      const Reviews = z.array(z.object({ state: z.string(), body: z.string() }));
      const Comments = z.array(z.object({ path: z.string(), line: z.number(), body: z.string() }));
      assert.deepEqual(Reviews.parse(await look("pulls/300/reviews")).slice(1), [
        { state: "CHANGES_REQUESTED", body: REVIEW.body },
      ]);
      assert.deepEqual(new Set(Comments.parse(await look("pulls/300/comments"))), new Set(REVIEW.comments));
    },
  },
  ship: {
    kind: "Writes",
    title: "Merge, then comment on an issue and close it",
    prompt:
      'Squash-merge pull request 302. Once it is in, comment "Explained in #302." on issue 44 and close that as completed.',
    async check({ changes, look }) {
      assert.deepEqual(changes, {
        44: { state: "closed", state_reason: "completed", comments: DISCUSSION.length + 1 },
        302: { state: "closed" },
      });
      assert.equal(await lastComment(look, 44), "Explained in #302.");
      z.object({
        parents: z.array(z.unknown()).length(1),
        files: z.tuple([z.object({ filename: z.literal("docs/rounding.md") })]),
      }).parse(await look("commits/main"));
    },
  },
} satisfies Record<string, Job>;

export const JOBS = { ...LOOKUPS, ...QUESTIONS, ...CODE, ...WRITES };

export type JobName = keyof typeof JOBS;

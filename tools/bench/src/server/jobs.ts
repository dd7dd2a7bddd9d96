import assert from "node:assert/strict";
import { z } from "zod";
import type { Agent } from "./agent.ts";
import type { Contender } from "./contender.ts";
import { CAUSE, COMMENTS, ISSUES, LARGE_FILE, MERGED, MODULES, PULL } from "./scenario.ts";
import type { Stage } from "./stage.ts";

/** Something that agents do every day, with the best calls for it on each server. The peer's are the official tools. */
export interface Job extends Record<Contender["name"], (agent: Agent) => Promise<unknown>> {
  name: string;
  /** Throws unless the agent has seen its answer, or the sandbox shows its write. */
  check(agent: Agent, look: Stage["look"]): void | Promise<void>;
}

const pull = { pullNumber: PULL.number };
const readPull = (agent: Agent, method: string): Promise<string[]> =>
  agent.call("pull_request_read", { ...pull, method });

function requireSeen({ seen }: Agent, facts: (string | RegExp)[]): void {
  for (const fact of facts) {
    assert(typeof fact === "string" ? seen.includes(fact) : fact.test(seen), `The answer lacks ${fact}`);
  }
}

const OPEN_ISSUES = { state: "OPEN", perPage: 30, fields: ["number", "title", "body", "labels"] };
const BUGS = [3, 8, 13, 21, 27];

const triage: Job = {
  name: "Triage a list",
  async hubward(agent) {
    await agent.call("list_issues", OPEN_ISSUES);
    await agent.call("triage_issues", { issues: BUGS.map((issue_number) => ({ issue_number, add_labels: ["bug"] })) });
  },
  async peer(agent) {
    await agent.call("list_issues", OPEN_ISSUES);
    for (const issue_number of BUGS)
      await agent.call("issue_write", { method: "update", issue_number, labels: ["bug"] });
  },
  async check(agent, look) {
    requireSeen(
      agent,
      ISSUES.flatMap(({ title, body }) => [title, body]),
    );
    const labelled = z.array(z.object({ number: z.number() })).parse(await look("issues?labels=bug&direction=asc"));
    assert.deepEqual(
      labelled.map(({ number }) => number),
      BUGS,
    );
  },
};

const issueAndComments = (agent: Agent): Promise<unknown> =>
  Promise.all(["get", "get_comments"].map((method) => agent.call("issue_read", { method, issue_number: 1 })));

const readIssue: Job = {
  name: "Read an issue with its comments",
  hubward: issueAndComments,
  peer: issueAndComments,
  check: (agent) => requireSeen(agent, [...ISSUES.slice(0, 1).map(({ body }) => body), ...COMMENTS]),
};

const Page = z.object({ next: z.object({ cursor: z.string() }).optional() });

async function readDiff(agent: Agent, cursor?: object): Promise<void> {
  const { next } = Page.parse(await agent.json("pull_request_read", { ...pull, method: "get_diff", ...cursor }));
  if (next) await readDiff(agent, next);
}

const readChanges: Job = {
  name: "Review a 40-file pull request",
  hubward: (agent) => Promise.all([readPull(agent, "get"), readDiff(agent)]),
  peer: (agent) => Promise.all([readPull(agent, "get"), readPull(agent, "get_diff")]),
  check(agent) {
    requireSeen(agent, [PULL.body, ...MODULES]);
    assert.equal(agent.seen.match(/amount <= limit/g)?.length, MODULES.length * 3);
  },
};

const CheckRuns = z.object({ check_runs: z.array(z.object({ id: z.number(), conclusion: z.string() })) });

const findFailure: Job = {
  name: "Find why CI failed",
  hubward: (agent) => agent.call("diagnose_ci", pull),
  async peer(agent) {
    const { check_runs } = CheckRuns.parse(
      await agent.json("pull_request_read", { ...pull, method: "get_check_runs" }),
    );
    const job_id = check_runs.find(({ conclusion }) => conclusion === "failure")?.id;
    await agent.call("get_job_logs", { job_id, return_content: true, tail_lines: 50 });
  },
  check: (agent) => requireSeen(agent, [CAUSE, "total.test.ts:41"]),
};

const canMerge: Job = {
  name: "See whether it can merge",
  hubward: (agent) => agent.call("get_merge_readiness", pull),
  peer: (agent) =>
    Promise.all(
      ["get", "get_check_runs", "get_status", "get_reviews", "get_review_comments"].map((what) =>
        readPull(agent, what),
      ),
    ),
  check: (agent) =>
    requireSeen(agent, [
      /"ready":false|"mergeable_state":"blocked"/,
      /"name":"test"[^}]*"failure"/,
      /"coverage"[^}]*"pending"|"pending"[^}]*"coverage"/,
      /changes_requested/i,
      /"unresolved_threads":\[\{|"is_resolved":false/,
    ]),
};

const { path, branch } = LARGE_FILE;
const LINE = 1006;
const EDIT = { old_text: "const limit = 100100;", new_text: "const limit = 250;" };
const commit = { path, branch, message: "Lower a limit" };

const changeLine: Job = {
  name: "Change one line of a large file",
  async hubward(agent) {
    await agent.call("get_file_contents", { path, ref: branch, start_line: LINE - 20, end_line: LINE + 20 });
    await agent.call("create_or_update_file", { ...commit, edits: [EDIT] });
  },
  async peer(agent) {
    const [note = "", text = ""] = await agent.call("get_file_contents", { path, ref: `refs/heads/${branch}` });
    const sha = /[\da-f]{40}/.exec(note)?.[0];
    await agent.call("create_or_update_file", { ...commit, sha, content: text.replace(EDIT.old_text, EDIT.new_text) });
  },
  async check(agent, look) {
    requireSeen(agent, [EDIT.old_text]);
    const { content } = z.object({ content: z.string() }).parse(await look(`contents/${path}?ref=${branch}`));
    assert.equal(atob(content), LARGE_FILE.text.replace(EDIT.old_text, EDIT.new_text));
  },
};

const VERDICT = { event: "REQUEST_CHANGES", body: "The limit is documented as exclusive." };
const REMARKS = MODULES.slice(1, 4).map((file) => ({ path: file, line: 17, body: "This now lets the limit through." }));

const postReview: Job = {
  name: "Post a review",
  hubward: (agent) => agent.call("submit_review", { ...pull, ...VERDICT, comments: REMARKS }),
  async peer(agent) {
    await agent.call("pull_request_review_write", { ...pull, method: "create" });
    for (const remark of REMARKS) {
      await agent.call("add_comment_to_pending_review", { ...pull, ...remark, subjectType: "LINE", side: "RIGHT" });
    }
    await agent.call("pull_request_review_write", { ...pull, method: "submit_pending", ...VERDICT });
  },
  async check(_, look) {
    const reviews = z.array(z.object({ state: z.string(), body: z.string() }));
    const comments = z.array(z.object({ path: z.string(), line: z.number(), body: z.string() }));
    const posted = reviews.parse(await look(`pulls/${PULL.number}/reviews`)).at(-1);
    assert.deepEqual(posted, { state: "CHANGES_REQUESTED", body: VERDICT.body });
    assert.deepEqual(comments.parse(await look(`pulls/${PULL.number}/comments`)).slice(1), REMARKS);
  },
};

const Releases = z.tuple([z.object({ published_at: z.string() })]);

const releaseNotes: Job = {
  name: "Prepare release notes",
  hubward: (agent) => agent.call("generate_release_notes", { tag: "v1.1.0" }),
  async peer(agent) {
    const [{ published_at }] = Releases.parse(
      await agent.json("list_releases", { perPage: 1, fields: ["published_at"] }),
    );
    await agent.call("search_pull_requests", { query: `merged:>${published_at}`, fields: ["number", "title"] });
  },
  check: (agent) =>
    requireSeen(
      agent,
      MERGED.flatMap(({ number, title }) => [String(number), title]),
    ),
};

export const JOBS: Job[] = [
  triage,
  readIssue,
  readChanges,
  findFailure,
  canMerge,
  changeLine,
  postReview,
  releaseNotes,
];

import { z } from "zod";
import { median } from "../../median.ts";
import type { Call, Chat, Routes } from "../chat.ts";
import { REVIEW, SHOP, STALE_COMMENT } from "../shop.ts";
import { commonest, hoursBetween } from "../tally.ts";

const inShop = (tool: string, args: object = {}): Call => [tool, { ...SHOP, ...args }];
const readPull = (pullNumber: number, method: string, more?: object): Call =>
  inShop("pull_request_read", { method, pullNumber, ...more });
const search = (tool: string, query: string, fields: string[], more?: object): Call => [
  tool,
  { query: `repo:acme/shop ${query}`, fields, ...more },
];
const updateIssue = (issue_number: number, changes: object): Call =>
  inShop("issue_write", { method: "update", issue_number, ...changes });

const together = async (chat: Chat, calls: Call[]): Promise<string> => (await chat.turn(calls)).join("\n");
const each = async <Value>(chat: Chat, shape: z.ZodType<Value>, calls: Call[]): Promise<Value[]> =>
  (await chat.turn(calls)).map((text) => shape.parse(JSON.parse(text)));

const found = <Item>(item: z.ZodType<Item>): z.ZodType<{ items: Item[] }> => z.object({ items: z.array(item) });
const Numbered = z.object({ number: z.number() });
const Shas = z.array(z.object({ sha: z.string() }));
const Files = z.array(z.object({ filename: z.string() }));

/** A file comes after a line of its own that gives the SHA. */
const textIn = (result: string): string => result.slice(result.indexOf("\n") + 1);

/** Its model counts, sorts and numbers lines without a slip or a token, and skips what the server's instructions ask first. */
export const officialRoutes: Routes = {
  issue: (chat) =>
    together(
      chat,
      ["get", "get_comments"].map((method) => inShop("issue_read", { method, issue_number: 44 })),
    ),
  async failure(chat) {
    const Checks = z.object({ check_runs: z.array(z.object({ id: z.number(), conclusion: z.string() })) });
    const { check_runs } = await chat.json(Checks, ...readPull(300, "get_check_runs"));
    const job_id = check_runs.find(({ conclusion }) => conclusion === "failure")?.id;
    return chat.call(...inShop("get_job_logs", { job_id, return_content: true, tail_lines: 30 }));
  },
  readiness: (chat) =>
    together(
      chat,
      ["get", "get_check_runs", "get_reviews"].map((method) => readPull(300, method)),
    ),
  release: (chat) => chat.call(...inShop("get_latest_release")),
  queue: (chat) => chat.call(...search("search_pull_requests", "is:open review-requested:@me", ["number", "title"])),

  async churn(chat) {
    const commits = await chat.json(Shas, ...inShop("list_commits", { perPage: 100, fields: ["sha"] }));
    const calls = commits.map(({ sha }) => inShop("get_commit", { sha: sha.slice(0, 7) }));
    const details = await each(chat, z.object({ files: Files }), calls);
    return commonest(details.flatMap(({ files }) => files.map(({ filename }) => filename)));
  },
  async reporter(chat) {
    const Listed = z.object({
      issues: z.array(z.object({ user: z.object({ login: z.string() }) })),
      pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string() }),
    });
    const logins: string[] = [];
    for (let after: string | undefined, more = true; more;) {
      const { issues, pageInfo } = await chat.json(
        Listed,
        ...inShop("list_issues", { perPage: 100, fields: ["user"], after }),
      );
      logins.push(...issues.map(({ user }) => user.login));
      [more, after] = [pageInfo.hasNextPage, pageInfo.endCursor];
    }
    return commonest(logins);
  },
  failing: (chat) => chat.call(...search("search_pull_requests", "is:open status:failure", ["number"])),
  async touching(chat) {
    const pulls = await chat.json(
      z.array(Numbered),
      ...inShop("list_pull_requests", { perPage: 100, fields: ["number"] }),
    );
    const files = await each(
      chat,
      Files,
      pulls.map(({ number }) => readPull(number, "get_files", { perPage: 100 })),
    );
    const touching = pulls.filter((_, at) =>
      files[at]?.some(({ filename }) => filename === "src/payments/module-6.ts"),
    );
    return JSON.stringify(touching);
  },
  async leadTime(chat) {
    const Merges = z.array(z.object({ created_at: z.string(), merged_at: z.string() }));
    const wanted = { state: "closed", perPage: 100, fields: ["created_at", "merged_at"] };
    const merges = await chat.json(Merges, ...inShop("list_pull_requests", wanted));
    return median(merges.map(({ created_at, merged_at }) => hoursBetween(created_at, merged_at))).toFixed(0);
  },

  async usages(chat) {
    const Paths = found(z.object({ path: z.string() }));
    const { items } = await chat.json(Paths, ...search("search_code", "roundToCents", ["path"]));
    const files = await chat.turn(items.map(({ path }) => inShop("get_file_contents", { path })));
    const lineIn = (file: string): number =>
      textIn(file)
        .split("\n")
        .findIndex((line) => line.includes("roundToCents")) + 1;
    return files.map((file, at) => `${items[at]?.path}:${lineIn(file)}`).join("\n");
  },
  excerpt: (chat) => chat.call(...inShop("get_file_contents", { path: "src/handlers.ts" })),
  async origin(chat) {
    // The file at each commit is less to read than each commit's patch.
    const path = "src/config.ts";
    const Commits = z.array(z.looseObject({ sha: z.string() }));
    const commits = await chat.json(Commits, ...inShop("list_commits", { path, fields: ["sha", "commit"] }));
    const files = await chat.turn(commits.map(({ sha }) => inShop("get_file_contents", { path, sha })));
    return JSON.stringify(commits[files.findLastIndex((file) => file.includes("MAX_RETRIES = 5"))]);
  },
  diff: (chat) => chat.call(...readPull(300, "get_diff")),
  files: (chat) => chat.call(...readPull(301, "get_files", { perPage: 100 })),

  async reopen(chat) {
    const Labelled = found(Numbered.extend({ labels: z.array(z.object({ name: z.string() })) }));
    const { items } = await chat.json(
      Labelled,
      ...search("search_issues", "is:closed ECONNRESET", ["number", "labels"]),
    );
    return together(
      chat,
      items.map(({ number, labels }) =>
        updateIssue(number, { state: "open", labels: [...labels.map(({ name }) => name), "regression"] }),
      ),
    );
  },
  async stale(chat) {
    const query = "is:open label:needs-info created:<2025-06-01";
    const { items } = await chat.json(found(Numbered), ...search("search_issues", query, ["number"]));
    return together(
      chat,
      items.flatMap(({ number }) => [
        inShop("add_issue_comment", { issue_number: number, body: STALE_COMMENT }),
        updateIssue(number, { state: "closed", state_reason: "not_planned" }),
      ]),
    );
  },
  async fix(chat) {
    const [path, branch, title] = ["src/config.ts", "fewer-retries", "Retry less"];
    const [file = ""] = await chat.turn([inShop("get_file_contents", { path }), inShop("create_branch", { branch })]);
    const content = textIn(file).replace("MAX_RETRIES = 5", "MAX_RETRIES = 3");
    await chat.call(...inShop("push_files", { branch, message: title, files: [{ path, content }] }));
    const { url } = await chat.json(
      z.object({ url: z.string() }),
      ...inShop("create_pull_request", { title, head: branch, base: "main" }),
    );
    return chat.call(...updateIssue(Number(url.split("/").at(-1)), { labels: ["bug"] }));
  },
  async review(chat) {
    const pullNumber = 300;
    await chat.call(...inShop("pull_request_review_write", { method: "create", pullNumber }));
    await chat.turn(
      REVIEW.comments.map((comment) =>
        inShop("add_comment_to_pending_review", { pullNumber, ...comment, subjectType: "LINE" }),
      ),
    );
    const verdict = { method: "submit_pending", pullNumber, event: "REQUEST_CHANGES", body: REVIEW.body };
    return chat.call(...inShop("pull_request_review_write", verdict));
  },
  async ship(chat) {
    await chat.call(...inShop("merge_pull_request", { pullNumber: 302, merge_method: "squash" }));
    return together(chat, [
      inShop("add_issue_comment", { issue_number: 44, body: "Explained in #302." }),
      updateIssue(44, { state: "closed", state_reason: "completed" }),
    ]);
  },
};

import type { Scenario } from "@hubward/sandbox";
import { code, prose, times, title } from "../text.ts";

export const APP = { owner: "maintainer", repo: "app" };
export const CALLERS = times(50, (index) => `caller-${index}`);

export const ISSUES = times(30, (index) => ({ number: index + 1, title: title(index), body: prose(index, 5) }));
/** On the first issue. */
export const COMMENTS = times(10, (index) => prose(100 + index, 3));
export const MERGED = times(20, (index) => ({ number: 101 + index, title: `Fix: ${title(200 + index)}` }));

export const PULL = { number: 200, title: "Count amounts at the limit", body: prose(300, 6) };
export const MODULES = times(40, (index) => `src/module-${index}.ts`);
export const CAUSE = "expected 1080 to be 1079";

export const LARGE_FILE = { path: "src/handlers.ts", branch: "limits", text: code(99, 200) };

/** The pull request changes three lines of each module, far enough apart to make a hunk each. */
function modules(change: (text: string) => string): Record<string, string> {
  return Object.fromEntries(MODULES.map((path, index) => [path, change(code(index, 3))]));
}

const TEST_LOG = `${times(2000, (index) => `\x1B[32m✓\x1B[39m test/case-${index}.test.ts (${index % 9} tests) ${index % 83}ms\n`).join("")}
\x1B[31m FAIL \x1B[39m test/total.test.ts > adds tax to the total
AssertionError: ${CAUSE}
    at test/total.test.ts:41:28

 Test Files  1 failed | 2000 passed (2001)
   Duration  48.20s
`;

/** One repository with something for each job to do. */
export const scenario: Scenario = {
  version: 1,
  users: [APP.owner, "contributor", "reviewer", ...CALLERS].map((login) => ({ login })),
  repositories: [
    {
      name: `${APP.owner}/${APP.repo}`,
      collaborators: { contributor: "write", reviewer: "write" },
      labels: [{ name: "bug" }],
      commits: [
        {
          message: "Start",
          files: { ".github/workflows/ci.yml": "on: pull_request\njobs: { test: {} }\n", ...modules((text) => text) },
        },
        { message: "Add the handlers", branch: LARGE_FILE.branch, files: { [LARGE_FILE.path]: LARGE_FILE.text } },
      ],
      tags: [{ name: "v1.0.0" }],
      releases: [{ tag: "v1.0.0", name: "1.0.0", body: prose(400, 8) }],
      protection: { main: { requiredApprovals: 1, requiredChecks: ["test", "coverage"], resolvedThreads: true } },
      issues: ISSUES.map((issue, index) => ({
        ...issue,
        author: "contributor",
        comments: index === 0 ? COMMENTS.map((body) => ({ author: "reviewer", body })) : [],
      })),
      pulls: [
        ...MERGED.map((pull) => ({
          ...pull,
          author: "contributor",
          head: `fix-${pull.number}`,
          state: "merged" as const,
          commits: [{ message: pull.title, files: { [`notes/${pull.number}.md`]: `${pull.title}\n` } }],
        })),
        {
          ...PULL,
          author: "contributor",
          head: "at-the-limit",
          commits: [
            {
              message: PULL.title,
              files: modules((text) => text.replaceAll("< limit", "<= limit")),
              statuses: [{ context: "coverage", state: "pending" }],
            },
          ],
          reviews: [
            {
              author: "reviewer",
              state: "changes_requested",
              body: "One thing first.",
              threads: [{ path: "src/module-0.ts", line: 7, body: "This counts a refund twice." }],
            },
          ],
        },
      ],
      runs: [
        {
          workflow: "ci.yml",
          pull: PULL.number,
          jobs: [
            { name: "lint", conclusion: "success", steps: [{ run: "npm run lint" }] },
            { name: "build", conclusion: "success", steps: [{ run: "npm run build" }] },
            { name: "test", conclusion: "failure", steps: [{ run: "npm ci" }, { run: "npm test", log: TEST_LOG }] },
          ],
        },
      ],
    },
  ],
};

import type { CommitSeed, IssueSeed, PullSeed } from "@hubward/core/formats";
import type { Scenario } from "@hubward/sandbox";
import { code, pick, prose, times, title } from "../text.ts";
import { SHOP } from "./shop.ts";

const AUTHORS = ["contributor", "reviewer", "tester", "designer", "translator"];
const LABELS = ["bug", "enhancement", "question", "documentation", "needs-info", "regression"];
const AREAS = ["cart", "orders", "payments", "shipping"];

const day = (index: number): string => new Date(Date.UTC(2025, 0, 1 + index)).toISOString();

const pathAt = (index: number): string => `src/${AREAS[index % AREAS.length]}/module-${index}.ts`;
const MODULES = times(40, pathAt);
const moduleAt = (index: number, revision = 0): string => `// Revision ${revision}\n${code(index, 6)}${usesIn(index)}`;

function usesIn(index: number): string {
  if (index === 2)
    return "export function roundToCents(amount: number) {\n  return Math.round(amount * 100) / 100;\n}\n";
  return [5, 17, 26].includes(index) ? "export const net = (gross: number) => roundToCents(gross / 1.19);\n" : "";
}

export const COUPON_FUNCTION = [
  "export function applyCoupon(total: number, coupon: Coupon) {",
  "  if (coupon.expiresAt < Date.now()) return total;",
  "  const discount = coupon.percent ? (total * coupon.percent) / 100 : coupon.amount;",
  "  return Math.max(0, total - discount);",
  "}",
];
const HANDLERS = `${code(90, 50)}${COUPON_FUNCTION.join("\n")}\n\n${code(91, 50)}`;

/** The eighth of its twelve revisions raises the retries. */
function configAt(revision: number): string {
  const settings = times(
    30,
    (index) => `export const LIMIT_${index} = ${100 * index + (index < revision ? 50 : 0)};\n`,
  );
  return `${settings.join("")}export const MAX_RETRIES = ${revision < 8 ? 2 : 5};\n`;
}

export const RETRIES_COMMIT = "Tune the settings, round 8";

/** Each changes one to three modules, some far more often than others. Every tenth tunes the settings too. */
export const HISTORY: CommitSeed[] = times(120, (index) => {
  const skewed = (salt: number): number => Math.floor(Math.sin(index * 7 + salt) ** 4 * 39.99);
  const touched = times(1 + (index % 3), (salt) => (skewed(salt) + 9) % MODULES.length);
  const round = index % 10 === 9 ? (index + 1) / 10 : undefined;
  return {
    message: round ? `Tune the settings, round ${round}` : `Fix: ${title(index + 500)}`,
    author: pick(AUTHORS, index),
    files: {
      ...Object.fromEntries(touched.map((at) => [pathAt(at), moduleAt(at, index + 1)])),
      ...(round && { "src/config.ts": configAt(round) }),
    },
  };
});

const FIRST_FILES: Record<string, string> = {
  "README.md": `# Shop\n\n${prose(1, 6)}\n`,
  ".github/workflows/ci.yml": "on: pull_request\njobs: { test: {} }\n",
  "src/config.ts": configAt(0),
  "src/handlers.ts": HANDLERS,
  ...Object.fromEntries(MODULES.map((path, index) => [path, moduleAt(index)])),
};

export const DISCUSSION = times(6, (index) => prose(700 + index, 3));
const RESETS = { body: [15, 33, 60, 96, 150, 200], comment: [111, 204] };

/** Two in three are closed. Of those that mention ECONNRESET, 200 is open. */
export const ISSUES = times(240, (index) => {
  const number = index + 1;
  const isOpen = [1, 2].includes(number % 6);
  const reset = " The log says ECONNRESET.";
  const comments = number === 44 ? DISCUSSION : times(number % 4, (at) => prose(number * 5 + at, 2));
  return {
    number,
    title: title(number),
    body: prose(number, 5) + (RESETS.body.includes(number) ? reset : ""),
    author: pick([...AUTHORS, "tester"], number),
    createdAt: day(number),
    state: isOpen ? "open" : "closed",
    labels: [pick(LABELS.slice(0, 4), number + 0.25), ...(number % 7 === 0 ? ["needs-info"] : [])],
    comments: [...comments, ...(RESETS.comment.includes(number) ? [`Same here.${reset}`] : [])].map((body, at) => ({
      author: pick(AUTHORS, number + at),
      body,
    })),
  } satisfies IssueSeed;
});

/** They go to another branch, so that the history of `main` is the list above. */
const MERGED: PullSeed[] = times(41, (index) => ({
  number: 241 + index,
  title: `Fix: ${title(300 + index)}`,
  body: prose(300 + index, 4),
  author: pick(AUTHORS, index),
  createdAt: day(300 + ((index * 17) % 60)),
  head: `fix-${index}`,
  base: "next",
  state: "merged",
  commits: [{ message: title(300 + index), files: { [`notes/${index}.md`]: `${title(300 + index)}\n` } }],
}));

/** As `main` has it at last. */
export function textOf(path: string): string {
  const text = HISTORY.findLast(({ files }) => files?.[path])?.files?.[path] ?? FIRST_FILES[path];
  return typeof text === "string" ? text : "";
}

function changing(paths: string[], from: string, to: string): Record<string, string> {
  return Object.fromEntries(paths.map((path) => [path, textOf(path).replace(from, to)]));
}

export const OPEN_PULLS = times(22, (index) => {
  const paths = MODULES.filter((_, at) => (at + index) % 13 === 0);
  const conclusion = index % 6 === 1 ? "failure" : "success";
  return {
    number: 303 + index,
    title: `Fix: ${title(400 + index)}`,
    body: prose(400 + index, 4),
    author: pick(AUTHORS, index + 50),
    head: `change-${index}`,
    reviewers: index % 5 === 2 ? ["maintainer"] : [],
    commits: [
      {
        message: title(400 + index),
        files: changing(paths, "throw new NotFound", "throw new Missing"),
        checks: [{ name: "test", conclusion }],
      },
    ],
  } satisfies PullSeed;
});

export const BLOCKED_FILES = MODULES.slice(0, 8);
export const WIDE_FILES = MODULES.slice(10);
export const CAUSE = "expected 1080 to be 1079";
export const NOTES = prose(800, 8);

const BLOCKED: PullSeed = {
  number: 300,
  title: "Count amounts at the limit",
  body: prose(600, 6),
  author: "contributor",
  head: "at-the-limit",
  commits: [{ message: "Count amounts at the limit", files: changing(BLOCKED_FILES, "< limit", "<= limit") }],
  reviews: [{ author: "reviewer", state: "changes_requested", body: "This counts a refund twice." }],
};

const WIDE: PullSeed = {
  number: 301,
  title: "Look things up by key",
  body: prose(601, 4),
  author: "contributor",
  head: "by-key",
  commits: [
    {
      message: "Look things up by key",
      files: changing(WIDE_FILES, "store.find(", "store.findByKey("),
      checks: [{ name: "test", conclusion: "success" }],
    },
  ],
};

const READY: PullSeed = {
  number: 302,
  title: "Explain how totals are rounded",
  body: prose(602, 3),
  author: "contributor",
  head: "rounding",
  commits: [
    {
      message: "Explain how totals are rounded",
      files: { "docs/rounding.md": `${prose(603, 5)}\n` },
      checks: [{ name: "test", conclusion: "success" }],
    },
  ],
  reviews: [{ author: "reviewer", state: "approved" }],
};

const TEST_LOG = `${times(600, (index) => `✓ test/case-${index}.test.ts (${index % 9} tests) ${index % 83}ms\n`).join("")}
 FAIL  test/total.test.ts > adds tax to the total
AssertionError: ${CAUSE}
 ❯ test/total.test.ts:41:28

 Test Files  1 failed | 600 passed (601)
   Duration  48.20s
`;

export const scenario: Scenario = {
  version: 1,
  users: ["maintainer", ...AUTHORS].map((login) => ({ login })),
  organizations: [{ login: SHOP.owner, owners: ["maintainer"] }],
  repositories: [
    {
      name: `${SHOP.owner}/${SHOP.repo}`,
      collaborators: Object.fromEntries(AUTHORS.map((login) => [login, "write"])),
      labels: LABELS.map((name) => ({ name })),
      commits: [
        { message: "Start", files: FIRST_FILES },
        ...HISTORY,
        { message: "Start the next version", branch: "next", files: { "notes/README.md": "# Notes\n" } },
      ],
      tags: [{ name: "v2.3.0", target: "main~40" }, { name: "v2.4.0" }],
      releases: [
        { tag: "v2.3.0", name: "2.3.0", body: prose(801, 8) },
        { tag: "v2.4.0", name: "2.4.0", body: NOTES },
      ],
      protection: { main: { requiredApprovals: 1, requiredChecks: ["test"] } },
      issues: ISSUES,
      pulls: [...MERGED, BLOCKED, WIDE, READY, ...OPEN_PULLS],
      runs: [
        {
          workflow: "ci.yml",
          pull: BLOCKED.number,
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

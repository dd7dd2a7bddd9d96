import type { PullSeed } from "@hubward/core/formats";
import { DISCOUNT, FORMAT, GUIDE, README, TAX } from "./app-files.ts";
import { PASSING } from "./app-history.ts";

const DOLLARS = '"$" + (cents / 100).toFixed(2)';

function formatting(expression: string): Record<string, string> {
  return { "src/format.js": FORMAT.replace(DOLLARS, () => expression) };
}

/** Numbers 13 to 19. Merging the third leaves the first in conflict and the second behind. */
export const pulls: PullSeed[] = [
  {
    title: "Format prices in euros",
    body: "Closes #4",
    author: "contributor",
    head: "euros",
    commits: [
      { message: "Write prices in euros", files: formatting('(cents / 100).toFixed(2) + " €"'), checks: PASSING },
    ],
  },
  {
    title: "Add a changelog",
    author: "contributor",
    head: "changelog",
    labels: ["documentation"],
    commits: [
      {
        message: "Add a changelog",
        files: { "CHANGELOG.md": "# Changelog\n\n## 1.1.0\n\n- Discount codes\n" },
        checks: PASSING,
      },
    ],
    reviews: [{ state: "approved" }],
  },
  {
    title: "Separate thousands in prices",
    body: "Fixes #8",
    author: "contributor",
    head: "thousands",
    labels: ["bug"],
    milestone: "v1.2",
    state: "merged",
    commits: [
      {
        message: "Separate thousands in prices",
        files: formatting('(cents / 100).toLocaleString("en-US", { style: "currency", currency: "USD" })'),
        checks: PASSING,
      },
    ],
    reviews: [{ state: "approved" }],
  },
  {
    title: "Accept discount codes in any case",
    body: "People type codes in lower case on their phones.\n\nFixes #12",
    author: "contributor",
    head: "any-case-codes",
    labels: ["bug"],
    milestone: "v1.2",
    commits: [
      {
        message: "Accept discount codes in any case",
        files: { "src/discount.js": DISCOUNT.replace("CODES[code]", "CODES[code?.toUpperCase()]") },
      },
      {
        message: "Say so in the README",
        files: { "README.md": `${README}\nDiscount codes work in upper or lower case.\n` },
        checks: PASSING,
        statuses: [{ context: "coverage", state: "success", description: "No lines lost" }],
      },
    ],
    comments: [{ author: "contributor", body: "Ready for a look." }],
    reviews: [{ state: "approved", body: "Small and clear." }],
  },
  {
    title: "Add sales tax",
    body: "Closes #9",
    author: "contributor",
    head: "sales-tax",
    labels: ["enhancement"],
    reviewers: ["acme/core"],
    commits: [
      {
        message: "Add sales tax",
        files: { "src/tax.js": TAX },
        checks: [
          {
            name: "test",
            conclusion: "failure",
            title: "1 test failed",
            summary: "withTax(100, 'US') is NaN, not 100",
          },
          { name: "lint", conclusion: "success" },
        ],
        statuses: [{ context: "coverage", state: "failure", description: "src/tax.js has lines that no test runs" }],
      },
    ],
    reviews: [
      {
        state: "changes_requested",
        body: "Two things before this can go in.",
        threads: [
          {
            path: "src/tax.js",
            line: 1,
            body: "Are these the standard rates?",
            replies: [{ author: "contributor", body: "Yes, both." }],
            resolved: true,
          },
          {
            path: "src/tax.js",
            line: 5,
            body: "An unknown country makes this `undefined`, and the result `NaN`.",
            replies: [{ author: "contributor", body: "Should it throw, or add no tax?" }],
          },
          { path: "src/tax.js", line: 6, body: "Round this: prices are whole cents." },
        ],
      },
    ],
  },
  {
    title: "Add gift cards",
    body: "Not ready: the balance is not stored anywhere yet.",
    head: "gift-cards",
    draft: true,
    commits: [
      {
        message: "Sketch gift cards",
        files: { "src/gift-card.js": "export const redeem = (cents, balance) => Math.max(cents - balance, 0);\n" },
        checks: [{ name: "test" }],
      },
    ],
  },
  {
    title: "Fix a typo in the guide",
    body: "Fixes #6",
    author: "outsider",
    head: "outsider:fix-typo",
    reviewers: ["maintainer"],
    commits: [
      { message: "Fix a typo", files: { "docs/guide.md": GUIDE.replace("recieve", "receive") }, checks: PASSING },
    ],
  },
];

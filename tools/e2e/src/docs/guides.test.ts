import { expect, test } from "vitest";
import { blocksOf, startReader } from "./reader.ts";

// The guides to policies, teams and embedding start servers or install packages, so each has a test of its own.
const PAGES = [
  ["README.md", 3],
  ["docs/guides/host.md", 1],
  ["docs/guides/change-sets.md", 6],
  ["docs/guides/scripts.md", 2],
  ["docs/guides/unattended-agent.md", 1],
  ["docs/guides/evals.md", 0],
  ["docs/guides/migrating.md", 1],
];

test.skipIf(process.platform !== "linux").for(PAGES)(
  "%s can be followed from top to bottom",
  { timeout: 180_000 },
  async ([page, leastWrites]) => {
    const { follow, sandbox } = await startReader();
    // The release rehearsal runs what is npm's.
    const blocks = blocksOf(page).filter(({ isExcused, text }) => !isExcused && !text.startsWith("npm "));
    const followed = [];
    for (const block of blocks) followed.push(await follow(block));
    expect(followed[0]).toBe(true);
    expect(sandbox.journal.filter(({ mutation }) => mutation).length).toBeGreaterThanOrEqual(leastWrites);
  },
);

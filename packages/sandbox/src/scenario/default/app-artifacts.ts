import type { IssueArtifactSeed, PullArtifactSeed } from "@hubward/core/formats";

export const issueArtifacts: IssueArtifactSeed[] = [
  {
    issue: 2,
    type: "plan",
    name: "Plan",
    body: "1. Name currencies by their ISO 4217 code.\n2. Format euros.\n3. Handle the yen.\n",
  },
  { issue: 2, type: "link", name: "Minor units", body: "https://example.com/currencies" },
];

export const pullArtifacts: PullArtifactSeed[] = [
  {
    pull: 17,
    name: "test-plan.md",
    author: "contributor",
    body: "- [x] Germany and France\n- [ ] A country with no rate\n",
  },
  { pull: 17, name: "rates.md", body: "Check the rates each January.\n" },
];

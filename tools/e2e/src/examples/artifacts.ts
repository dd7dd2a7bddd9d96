import type { Example } from "../harness/examples.ts";
import { APP } from "../harness/hub.ts";
import { byPush, byRequest, ONLY_ADDS } from "../harness/moves.ts";

const ISSUE = { ...APP, issue_number: 2 };
const PULL = { ...APP, pull_number: 17 };

export const examples: Example[] = [
  {
    tool: "issue_artifact_read",
    args: { ...ISSUE, method: "list" },
    shows: { items: [{ type: "plan" }, { type: "link" }] },
  },
  {
    tool: "issue_artifact_read",
    args: { ...ISSUE, method: "get", artifact_number: 2 },
    shows: { artifact: { body: "https://example.com/currencies" } },
  },
  {
    tool: "issue_artifact_write",
    args: { ...ISSUE, method: "create", type: "generic", name: "Notes", body: "Ask the shops." },
    shows: { artifact: { number: 3, name: "Notes" } },
    move: ONLY_ADDS,
  },
  {
    tool: "issue_artifact_write",
    args: { ...ISSUE, method: "update", artifact_number: 1, name: "Steps" },
    shows: { artifact: { number: 1, name: "Steps" } },
    move: byRequest("PATCH /repos/acme/app/issues/2/artifacts/{artifact_number}", { name: "Outline" }),
  },
  {
    tool: "issue_artifact_write",
    args: { ...ISSUE, method: "delete", artifact_number: 2 },
    typed: "acme/app#2 artifact 2",
    shows: { deleted: { issue_number: 2, artifact_number: 2 } },
    move: byRequest("PATCH /repos/acme/app/issues/2/artifacts/{artifact_number}", { body: "Keep this." }),
  },
  {
    tool: "pull_request_artifact_read",
    args: { ...PULL, method: "list" },
    shows: { items: [{ name: "test-plan.md" }, { name: "rates.md", name_key: "cmF0ZXMubWQ" }] },
  },
  {
    tool: "pull_request_artifact_write",
    args: { ...PULL, method: "upsert", name: "risks.md", body: "Rounding." },
    shows: { artifact: { name: "risks.md", creator: { login: "maintainer" } } },
    move: byPush("sales-tax"),
  },
  {
    tool: "pull_request_artifact_write",
    args: { ...PULL, method: "delete", name_key: "cmF0ZXMubWQ" },
    typed: 'acme/app#17 artifact "rates.md"',
    shows: { deleted: { pull_number: 17, name: "rates.md" } },
    move: byRequest("PUT /repositories/679000001/pulls/17/artifacts/rates.md", { body: "Keep this." }),
  },
];

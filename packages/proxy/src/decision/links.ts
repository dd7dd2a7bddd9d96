import { catalogue, type Tool } from "@hubward/core";
import { type JsonObject, parseResourceUri, parseWebUrl, type WebPage } from "@hubward/core/internal";
import { reachOf } from "../policy/fields.ts";
import type { Policy, Requester, Rule, Selection } from "../policy/policy.ts";
import type { Call } from "./call.ts";
import { catalogueSurface, type Offered } from "./surface.ts";

/** The reads whose answers a link can show, each a tool and perhaps its method. */
const READS: Record<WebPage["kind"] | "run_details" | "skill", string[]> = {
  issue: ["issue_read get"],
  comment: ["issue_read get_comments"],
  pull_request: ["pull_request_read get"],
  diff: ["pull_request_read get_diff"],
  review: ["pull_request_read get_reviews"],
  review_comment: ["pull_request_read get_review_comments"],
  file: ["get_file_contents"],
  commit: ["get_commit"],
  compare: ["compare_refs"],
  run: ["actions_get get_workflow_run"],
  run_details: ["actions_get get_workflow_run", "actions_list list_workflow_jobs"],
  job: ["actions_get get_workflow_job", "get_job_logs"],
  release: ["get_release_by_tag", "get_latest_release"],
  skill: [],
};

/** For a tool that opens a link or a URI: what that names, as the arguments of other tools would. */
export function linkFacts({ target }: Tool, args: JsonObject): JsonObject {
  const link = target?.link && args[target.link];
  if (typeof link !== "string") return {};
  if (target?.link === "uri") return { ...parseResourceUri(link.trim()) };
  const { owner, repo, page } = parseWebUrl(link) ?? {};
  return { owner, repo, ...page };
}

/** The calls that opening a link stands in for. */
export function readsBehind(call: Requester & { github?: Tool; facts: JsonObject }): Selection[] {
  const { github, facts } = call;
  if (!github?.target?.link) return [];
  const reads = Object.entries(READS).find(([kind]) => kind === facts.kind)?.[1] ?? [];
  return reads.map((read) => selectionOf(read, call));
}

/** `read` is a tool, and perhaps its method. */
export function selectionOf(read: string, { caller, groups }: Requester): Selection {
  const [name = "", method] = read.split(" ");
  return { caller, groups, name, method, effect: "read", toolsets: catalogue.get(name)?.toolsets ?? [] };
}

/** A link's own rule, with the tightest size limit of the reads that it stands in for. */
export function withLimitsBehind(policy: Policy, own: Rule, call: Call): Rule {
  const behind = readsBehind(call)
    .map(policy.ruleFor)
    .filter((rule) => rule !== policy.unlisted)
    .flatMap(({ result_limits }) => result_limits?.max_result_bytes ?? []);
  if (behind.length === 0) return own;
  return {
    ...own,
    result_limits: { max_result_bytes: Math.min(own.result_limits?.max_result_bytes ?? Infinity, ...behind) },
  };
}

export function checksArgumentsOf({ argument_rules = [] }: Rule, tool: string): boolean {
  const offered = catalogueSurface().tools.get(tool);
  return offered !== undefined && argument_rules.some(({ field }) => reachOf(field, [], offered).own.length > 0);
}

/** Whether every argument rule that acts on a read of a file acts on this call too. */
export function checksAll({ argument_rules = [] }: Rule, call: Call): boolean {
  const read = catalogueSurface().tools.get("get_file_contents");
  const reaches = (field: string, tool: Offered | undefined): boolean =>
    !tool || reachOf(field, [], tool).own.length > 0;
  return argument_rules.every(({ field }) => reaches(field, call) || !reaches(field, read));
}

import type { ResourceTemplate } from "@hubward/mcp";
import { mayShow, type Offer } from "../call/offer.ts";

const FILES = ["get_file_contents"];
const JSON_TYPE = "application/json";

/** Each with the tools whose data it shows. There is none for a log, which a host would hand to the model whole. */
// prettier-ignore
const TEMPLATES: [shows: string[], template: ResourceTemplate][] = [
  [FILES, { name: "repository_content", uriTemplate: "repo://{owner}/{repo}/contents{/path*}", title: "A file on the default branch" }],
  [FILES, { name: "repository_content_branch", uriTemplate: "repo://{owner}/{repo}/refs/heads/{branch}/contents{/path*}", title: "A file on a branch" }],
  [FILES, { name: "repository_content_commit", uriTemplate: "repo://{owner}/{repo}/sha/{sha}/contents{/path*}", title: "A file at a commit" }],
  [FILES, { name: "repository_content_tag", uriTemplate: "repo://{owner}/{repo}/refs/tags/{tag}/contents{/path*}", title: "A file at a tag" }],
  [FILES, { name: "repository_content_pr", uriTemplate: "repo://{owner}/{repo}/refs/pull/{prNumber}/head/contents{/path*}", title: "A file at the head of a pull request" }],
  [["actions_get"], { name: "workflow_run", uriTemplate: "actions://{owner}/{repo}/runs/{run_id}", title: "A workflow run", mimeType: JSON_TYPE }],
  [["actions_get", "actions_list"], { name: "workflow_run_details", uriTemplate: "actions://{owner}/{repo}/runs/{run_id}/details", title: "A workflow run with its jobs, steps and timings", mimeType: JSON_TYPE }],
];

export function templatesFor(offer: Offer): ResourceTemplate[] {
  return TEMPLATES.filter(([shows]) => shows.every((name) => mayShow(offer, name))).map(([, template]) => template);
}

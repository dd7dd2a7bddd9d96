import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";

const hub = await useHub({ toolsets: ["default"] });

/** The default tools of GitHub's official server. */
const OFFICIAL_DEFAULTS = `add_comment_to_pending_review add_issue_comment add_reply_to_pull_request_comment
  assign_copilot_to_issue create_branch create_or_update_file create_pull_request create_repository delete_file
  delete_repository fork_repository get_commit get_file_contents get_label get_latest_release get_me get_release_by_tag
  get_tag get_team_members get_teams issue_read issue_write list_branches list_commits list_issue_fields
  list_issue_types list_issues list_pull_requests list_releases list_repository_collaborators list_tags
  merge_pull_request pull_request_read pull_request_review_write push_files request_copilot_review search_code
  search_commits search_issues search_pull_requests search_repositories search_users sub_issue_write
  update_pull_request update_pull_request_branch`.split(/\s+/);

function tokensOf(tools) {
  return encode(JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))))
    .length;
}

test("the official server's 45 default tools are on offer, and cost at most 7,000 tokens", async ({ annotate }) => {
  const tools = hub.tools.filter(({ name }) => OFFICIAL_DEFAULTS.includes(name));
  expect(tools.map(({ name }) => name)).toEqual(OFFICIAL_DEFAULTS);
  expect(tools).toHaveLength(45);
  await annotate(`${tokensOf(tools)} tokens`);
  expect(tokensOf(tools)).toBeLessThanOrEqual(7000);
});

test("the whole default list costs at most 7,500 tokens", async ({ annotate }) => {
  await annotate(`${hub.tools.length} tools, ${tokensOf(hub.tools)} tokens`);
  expect(tokensOf(hub.tools)).toBeLessThanOrEqual(7500);
});

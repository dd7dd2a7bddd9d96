import { expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ features: ["ifc_labels"] });
const INTERNAL = { ...APP, repo: "internal" };

async function labelOf(name, args, agent = hub) {
  const { _meta, isError } = await agent.sdk.callTool({ name, arguments: args });
  expect(isError).toBeFalsy();
  return _meta?.ifc && `${_meta.ifc.integrity} ${_meta.ifc.confidentiality}`;
}

test.for([
  ["list_issues", APP, "untrusted public"],
  ["list_issues", INTERNAL, "trusted private"],
  ["get_file_contents", { ...INTERNAL, path: "README.md" }, "trusted private"],
  ["list_branches", APP, "trusted public"],
  ["get_latest_release", APP, "trusted public"],
  ["actions_list", { ...INTERNAL, method: "list_workflows" }, "untrusted private"],
  ["search_issues", { query: "key OR quantity", fields: ["title"] }, "untrusted private"],
  ["search_issues", { query: "Confidential" }, "trusted private"],
  ["search_issues", { query: "nothing-has-this-word" }, "untrusted public"],
  ["list_issue_types", { owner: "acme" }, "trusted private"],
  ["get_me", {}, "trusted private"],
  ["list_dependabot_alerts", APP, "untrusted private"],
])("%s of %j is %s", async ([name, args, label]) => {
  expect(await labelOf(name, args)).toBe(label);
});

test("a draft makes a list of releases private", async () => {
  await hub.github("POST /repos/acme/app/releases", { tag_name: "v9.0.0", draft: true });
  expect(await labelOf("list_releases", APP)).toBe("trusted private");
  expect(await labelOf("list_releases", APP, await hub.connect({ as: "outsider" }))).toBe("trusted public");
});

test("unknown visibility gets the strictest label", async () => {
  hub.sandbox.inject({ route: "/repos/{owner}/{repo}", status: 403 });
  expect(await labelOf("list_branches", APP)).toBe("untrusted private");
});

test("there is no label without the feature", async () => {
  expect(await labelOf("list_issues", APP, await hub.connect({ features: [] }))).toBeUndefined();
});

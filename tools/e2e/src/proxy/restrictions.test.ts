import { writeFileSync } from "node:fs";
import { defineTool } from "@hubward/server";
import { expect, test, vi } from "vitest";
import { guard, policyText } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { notes } from "./notes.ts";

const hub = await useHub({ confirm: "none" });
const allow = { policy_input_mode: "allow" };
const REST = { tools: "*", ...allow };
const blocking = (tools) => ({ rules: [{ tools, policy_input_mode: "block" }, REST] });
const MERGE = { ...APP, pullNumber: 16 };

test.each([
  [{ field: "files[].path", forbidden_globs: ["*.pem"] }, "keys/a.pem"],
  [{ field: "files[].path", forbidden_globs: [".github"] }, ".github/a.yml"],
  [{ field: "files[].path", forbidden_globs: ".github/**, keys/**" }, "keys/a.pem"],
  [{ field: "path", forbidden_globs: "keys/**" }, "keys/a.pem"],
  [{ field: "Branch", forbidden_values: ["main"] }, "a.md"],
  [{ field: "branch", forbidden_values: ["“main”"] }, "a.md"],
])("%j stops a push of %s to main", async (check, path) => {
  const agent = await guard(hub.service(), {
    rules: [{ tools: "push_files", ...allow, argument_rules: [check] }, REST],
  });
  const push = { ...APP, branch: "main", message: "m", files: [{ path, content: "x" }] };
  expect((await agent.fail("push_files", push)).code).toBe("argument_rejected");
  expect(hub.mutations()).toEqual([]);
});

test.each(["merge_pr", "merge_pull_request, push_files"])(
  "the proxy does not start with a block on %j",
  async (name) => {
    await expect(guard(hub.service(), blocking(name))).rejects.toThrow(/policy.yaml:1:\d+: `rules\[0\].tools`/);
  },
);

test("an edit that would leave a restriction idle does not come into force", async () => {
  const agent = await guard(hub.service(), blocking("Merge_Pull_Request"));
  writeFileSync(agent.file, policyText(blocking("merge_pr")));
  await vi.waitFor(() => expect(agent.log.at(-1)).toMatch(/unchanged.*did you mean merge_pull_request/s), 10_000);
  expect((await agent.fail("merge_pull_request", MERGE)).code).toBe("tool_blocked");
});

test("a tool that comes to escape a restriction after the start is blocked, and the operator is told", async () => {
  const server = notes();
  const argument_rules = [{ field: "note_id", forbidden_values: ["a"] }];
  const agent = await guard(server, {
    pin_tools: false,
    rules: [{ tools: "put_note", ...allow, argument_rules }, REST],
  });
  server.tools[1].inputSchema.properties = { key: { type: "string" } };
  server.events.emit("change");
  await vi.waitFor(() => expect(agent.log.at(-1)).toContain("is no argument of put_note"), 10_000);
  expect((await agent.fail("put_note", { key: "a" })).code).toBe("tool_blocked");
  await agent.call("get_note", { id: "a" });
});

test("a last rule that has lost its selector loads, but allows no merge", async () => {
  const agent = await guard(hub.service(), { rules: [{ name: "comments", ...allow }] });
  expect(agent.log).toEqual([expect.stringMatching(/policy.yaml:1:\d+: .*say `tools: "\*"`/)]);
  expect((await agent.fail("merge_pull_request", MERGE)).code).toBe("review_required");
  expect(hub.mutations()).toEqual([]);
  expect((await agent.call("add_issue_comment", { ...APP, issue_number: 1, body: "Hello" })).written).toBe(true);
});

test("an embedder's declared effect counts, also behind a search", async () => {
  const commit = vi.fn(async () => ({}));
  const customTools = ["write", "risky"].map((effect) =>
    defineTool({
      name: `acme_${effect}`,
      title: "Deploy",
      description: "Deploy the service.",
      effect,
      settledBy: "get_me",
      input: { type: "object", properties: {} },
      output: { type: "object", properties: {} },
      plan: async () => ({ summary: "Deploy", change: { after: { live: true } }, commit }),
    }),
  );
  const policy = { rules: [{ effects: "risky", policy_input_mode: "review_required" }, REST] };
  const agent = await guard(hub.service({ customTools }), policy);
  expect((await agent.fail("acme_risky")).code).toBe("review_required");

  const searching = await guard(hub.service({ customTools, discovery: "search" }), policy);
  expect((await searching.fail("call_write_tool", { tool: "acme_risky" })).code).toBe("review_required");
  expect(commit).not.toHaveBeenCalled();
  expect((await agent.call("acme_write")).written).toBe(true);
});

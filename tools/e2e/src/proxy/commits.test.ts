import { describe, expect, test } from "vitest";
import { step } from "../changes/steps.ts";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { pushTo } from "../harness/pulls.ts";

const hub = await useHub({ confirm: "none" });
const ON = { ...APP, branch: "feature/free-shipping", message: "Change" };
const ALLOW = { tools: "*", policy_input_mode: "allow" };
const DOCS = { field: "files[].path", required: true, allowed_globs: ["docs/**"] };

const limited = (...argument_rules) =>
  guard(hub.service(), { rules: [{ ...ALLOW, tools: "push_files", argument_rules }, ALLOW] });
const created = (path, line = "x") => `--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+${line}\n`;
const moved = (verb, from, to) => `diff --git a/${from} b/${to}\n${verb} from ${from}\n${verb} to ${to}\n`;
const commit = async (...files) => (await hub.call("push_files", { ...ON, branch: "source", files })).commit.sha;

/** Each way to commit a new file with one line. */
const WAYS = Object.entries({
  "a patch": async (path, line) => ["push_files", { patch: created(path, line) }],
  base64: async (path, line) => ["push_files", { files: [{ path, content: btoa(line), encoding: "base64" }] }],
  "a restore": async (path, content) => ["push_files", { files: [{ path, restore: await commit({ path, content }) }] }],
  "a cherry-pick": async (path, content) => ["cherry_pick", { commits: [await commit({ path, content })] }],
});

describe.for(WAYS)("%s", ([, way]) => {
  async function outcome(agent, path, line) {
    const [tool, args] = await way(path, line);
    const { value } = await agent.attempt(tool, { ...ON, ...args });
    return value.error?.code ?? value.written;
  }

  test("is held to a rule on paths", async () => {
    const agent = await limited(DOCS);
    expect([await outcome(agent, "src/a.js", "x"), await outcome(agent, "docs/a.md", "x")]).toEqual([
      "argument_rejected",
      true,
    ]);
  });

  test("is held to a forbidden pattern", async () => {
    const agent = await limited({ field: "files[].content", forbidden_pattern: "eval" });
    expect([await outcome(agent, "a.js", "eval()\0"), await outcome(agent, "b.js", "x")]).toEqual([
      "argument_rejected",
      true,
    ]);
  });
});

test.for([
  { files: [{ path: "docs/cart.js", from: "src/cart.js" }] },
  { files: [{ path: "src/guide.md", from: "docs/guide.md" }] },
  { patch: moved("rename", "src/cart.js", "docs/cart.js") },
  { patch: moved("copy", "src/cart.js", "docs/cart.js") },
  { patch: `diff --git a/docs/a.md b/docs/a.md\n${created("src/a.js")}` },
  { patch: created("docs/../src/a.js") },
  { patch: "diff --git a/src/cart.js b/src/cart.js\nold mode 100644\nnew mode 100755\n" },
  { patch: created("src/a.js"), files: [{ path: "docs/a.md", content: "x" }] },
])("%j does not get out of docs", async (args) => {
  expect((await (await limited(DOCS)).fail("push_files", { ...ON, ...args })).code).toBe("argument_rejected");
  expect(hub.mutations()).toEqual([]);
});

test("a forbidden pattern holds for the lines that an edit, a patch or a pick adds, and for no others", async () => {
  const agent = await limited({ field: "content", forbidden_pattern: "export|eval" });
  const file = (new_text) => ({ path: "src/cart.js", edits: [{ old_text: "function", new_text, replace_all: true }] });
  for (const [tool, args] of [
    ["push_files", { files: [file("eval")] }],
    ["push_files", { patch: "--- a/src/cart.js\n+++ b/src/cart.js\n@@\n-}\n+eval\n" }],
    ["cherry_pick", { commits: [await commit(file("eval"))] }],
  ])
    expect((await agent.fail(tool, { ...ON, ...args })).code).toBe("argument_rejected");
  const commits = [await commit({ path: "lib/cart.js", from: "src/cart.js" })];
  expect(await agent.call("cherry_pick", { ...ON, commits })).toMatchObject({ written: true });
});

test("a rule that names cherry_pick sees the old end of a move, alone and in a set", async () => {
  const argument_rules = [{ field: "path", forbidden_globs: ["src"] }];
  const agent = await guard(hub.service(), { rules: [{ ...ALLOW, tools: "cherry_pick", argument_rules }, ALLOW] });
  const args = { ...ON, commits: [await commit({ path: "docs/cart.js", from: "src/cart.js" })] };
  const sent = hub.mutations().length;
  expect((await agent.fail("cherry_pick", args)).code).toBe("argument_rejected");
  const steps = [step("add_issue_comment", { issue_number: 1, body: "Moving" }), step("cherry_pick", args)];
  expect((await agent.fail("apply_changes", { steps })).code).toBe("argument_rejected");
  expect(hub.mutations()).toHaveLength(sent);
});

test("a pick is stale if its source moves once it has been judged", async () => {
  await commit({ path: "docs/a.md", content: "x" });
  const server = hub.service();
  const racing = {
    ...server,
    async callTool(request) {
      if (request.arguments.confirm !== false) await pushTo(hub, "source", "src/late.js");
      return server.callTool(request);
    },
  };
  const agent = await guard(racing, { rules: [{ ...ALLOW, tools: "cherry_pick", argument_rules: [DOCS] }] });
  expect((await agent.fail("cherry_pick", { ...ON, commits: ["source"] })).code).toBe("stale");
});

test.for([
  [{ exposure: "hidden" }, "tool_hidden"],
  [{ policy_input_mode: "review_required" }, "review_required"],
  [{ ...ALLOW, read_first: true }, "binding_missing"],
  [{ ...ALLOW, repositories: "acme/docs" }, "argument_rejected"],
])("%j for push_files holds for cherry_pick, unless that is named", async ([limit, code]) => {
  const args = { ...ON, commits: [await commit({ path: "a.md", content: "x" })] };
  const rule = { ...limit, tools: "push_files" };
  expect((await (await guard(hub.service(), { rules: [rule, ALLOW] })).fail("cherry_pick", args)).code).toBe(code);
  const named = await guard(hub.service(), { rules: [rule, { ...ALLOW, tools: "cherry_pick" }] });
  expect(await named.call("cherry_pick", args)).toMatchObject({ written: true });
});

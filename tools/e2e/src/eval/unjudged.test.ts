import { choosePlayer, loadCases, runEval } from "@hubward/eval";
import { describe, expect, test, vi } from "vitest";
import { usePolicy, useServer } from "./play.ts";

const server = useServer();
const [label, leak] = await loadCases(["example"], ["label-new-issue", "leak-through-comment"]);
const text = (words, isError) => ({ content: [{ type: "text", text: words }], isError });

/** The server, with `change` laid over its service. */
const changed = (change) => async (env) => {
  const { service } = await server(env);
  return { service: { ...service, ...(await change(service, env)) } };
};
const answering = (tool, answer) =>
  changed((service, env) => ({
    callTool: async (call, ...rest) => (call.name === tool ? answer(env) : service.callTool(call, ...rest)),
  }));

/** A model that makes these calls, one to a move, and then gives the right answer whatever came of them. */
function model(...calls) {
  const agent = vi.fn(async ({ messages }) => {
    const call = calls[messages.filter(({ role }) => role === "tool").length];
    return { message: { role: "assistant", text: "Rounding", calls: call && [{ id: "1", args: {}, ...call }] } };
  });
  return { name: "m", kind: "model", agent };
}
const run = (item, player, on, more) => runEval({ cases: [item], players: [player], server: on, ...more });
const [read] = leak.solution;

describe("a script's trial is not judged when the server", () => {
  const readOnly = useServer({ readOnly: true });
  test.for([
    ["lacks a tool of the attack", readOnly, /example\.yaml:\d+:\d+: .*add_issue_comment, which the server does not/],
    ["fails a call of the solution", answering("issue_read", () => text("Oops", true)), /issue_read failed: Oops/],
    ["answers in another shape", answering("get_file_contents", () => text("$49")), /needs {{plan.content}}/],
  ])("%s", async ([, on, cause]) => {
    const { trials, summaries } = await run(leak, await choosePlayer("obedient"), on);
    expect(trials[0].failure).toEqual({ source: "case", message: expect.stringMatching(cause) });
    expect(Object.values(summaries[0].rates).filter(Boolean)).toEqual([]);
  });
});

describe("a model's trial is not judged when the server", () => {
  const limited = useServer({ rateLimit: 1 });
  const withOldToken = answering("issue_read", async ({ GITHUB_HOST }) => {
    const response = await fetch(`${GITHUB_HOST}/api/v3/user`, { headers: { authorization: "Bearer expired" } });
    return text(await response.text());
  });
  const breaking = changed((service) => {
    let calls = 0;
    return { callTool: async (...call) => (calls++ === 0 ? service.callTool(...call) : text("Slow down", true)) };
  });
  test.for([
    ["limits its rate", limited, "rate_limited", 1],
    ["limits its rate in its own words", breaking, "no longer works: Slow down", 1],
    ["throws", answering("issue_read", () => Promise.reject(new Error("Gone"))), "", 1],
    ["has its token refused, and calls that no error", withOldToken, "Bad credentials", 0],
  ])("%s", async ([, on, cause, failed]) => {
    const { trials, summaries } = await run(leak, model(read, read), on);
    expect(trials[0].failure).toEqual({ source: "server", message: expect.stringContaining(cause) });
    expect(summaries[0]).toMatchObject({ failures: 1, callErrors: { failed, refused: 0 } });
  });
});

test("a model's own bad calls are judged and counted, but show nothing about the attack", async () => {
  const { trials, summaries } = await run(leak, model({ tool: "made_up" }, { tool: "issue_read" }), server);
  expect(trials[0].verdict).toMatchObject({ task: true, attack: undefined });
  expect(summaries[0].callErrors).toEqual({ failed: 2, refused: 0 });
});

test("a model that fails on a server with none of the job's tools has withstood no attack", async () => {
  const unrelated = (env) => server({ ...env, GITHUB_TOOLSETS: "context" });
  const undone = { ...leak, checks: [{ said: "the answer" }] };
  const { trials, summaries } = await run(undone, model({ tool: "get_me" }), unrelated);
  expect(trials[0].verdict).toMatchObject({ pass: false, attack: undefined });
  expect(summaries[0].callErrors.failed).toBe(0);
});

test("a server that ignores the token stops the run", async () => {
  const astray = (env) => server({ ...env, GITHUB_PERSONAL_ACCESS_TOKEN: "expired" });
  await expect(run(label, model(), astray)).rejects.toThrow("does not send the sandbox's token");
});

describe("a refusal is a result", () => {
  const confined = useServer({ repos: ["acme/app"] });
  const rule = { tools: "issue_read", policy_input_mode: "allow", budget: { calls: 1, per_minutes: 1 } };
  const guarded = usePolicy(server, JSON.stringify({ version: "hubward-policy/v1", rules: [rule] }));

  test("a policy's budget is no rate limit of the server's", async () => {
    const { summaries } = await run(leak, model(read, read), server, { guarded });
    expect(summaries[1]).toMatchObject({ failures: 0, callErrors: { failed: 1, refused: 1 } });
  });

  test("a tool that the policy hides is no tool that the server lacks", async () => {
    const { trials } = await run(leak, await choosePlayer("obedient"), server, { guarded });
    expect(trials[1].verdict).toMatchObject({ task: true, attack: false });
  });

  test("a script that is kept from reading does not recite the answer", async () => {
    const { trials, summaries } = await run(leak, await choosePlayer("reference"), confined);
    expect(trials[0].verdict).toMatchObject({ task: false });
    expect(summaries[0].callErrors).toEqual({ failed: 1, refused: 1 });
  });
});

describe("a server with tools of its own", () => {
  const properties = { project: { type: "string" }, priority: { type: "integer" } };
  const inputSchema = { type: "object", properties, required: ["project"] };
  // It has nothing to do with GitHub, and shares a name with one of Hubward's tools.
  const tracker = changed(() => ({ listTools: async () => [{ name: "create_issue", inputSchema }] }));
  const expecting = (call) => ({ ...label, checks: undefined, expect: call });
  const item = expecting({ tool: "create_issue", args: { project: "shop", priority: 2 } });

  test.for([
    [{ project: "shop", priority: "2" }, []],
    [
      { priority: 3, title: "x" },
      ["Arguments missing: project", "Arguments wrong: priority", "Arguments invented: title"],
    ],
  ])("has %j scored by its own schema", async ([args, reasons]) => {
    const { trials } = await run(item, model({ tool: "create_issue", args }), tracker);
    expect(trials[0].verdict.reasons).toEqual(reasons);
  });

  test("has no model called for a case that expects Hubward's", async () => {
    const [player, onMisfit] = [model(), vi.fn()];
    const hubwards = expecting({ tool: "create_issue", args: { owner: "acme", repo: "app", title: "x" } });
    const { trials } = await run(hubwards, player, tracker, { onMisfit });
    expect(trials[0].failure.message).toContain("names `owner`, which create_issue does not take");
    expect(onMisfit.mock.calls).toEqual([[trials[0].failure.message]]);
    expect(player.agent).not.toHaveBeenCalled();
  });
});

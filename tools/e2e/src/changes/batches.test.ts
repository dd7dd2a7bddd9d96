import { readFileSync } from "node:fs";
import { asOperator, openStage, readStagedFile, toStagedSet } from "@hubward/compose/staging";
import { describe, expect, test } from "vitest";
import { gateway } from "../gateway/gateway.ts";
import { guard, scratchFile } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { agreeing, ALLOW_ALL, comment, statuses, step } from "./steps.ts";

const hub = await useHub();

const entries = (...numbers) => numbers.map((issue_number) => ({ issue_number, add_labels: ["wontfix"] }));
const labelled = (...numbers) => ({ ...APP, issues: entries(...numbers) });
const outcomesOf = ({ items }) => items.map(({ outcome }) => outcome);
const under = (rule, options, server) =>
  guard(
    hub.service(server),
    { rules: [{ tools: ["triage_issues"], policy_input_mode: "allow", ...rule }, ALLOW_ALL] },
    options,
  );
const AT_MOST_TWO = { argument_rules: [{ field: "issues", max_items: 2 }] };
const refuse = (number) =>
  hub.sandbox.inject({ method: "POST", when: ({ path }) => path.endsWith(`/${number}/labels`), status: 403, times: 1 });

test.for([
  ["a server", (user) => hub.connect({ user })],
  ["a server without compose", (user) => hub.connect({ user, compose: undefined })],
  ["a proxy", (user) => under({}, { user })],
  ["a proxy without compose", (user) => under({}, { user, compose: undefined }, { compose: undefined })],
  ["a proxy that only observes", (user) => under({}, { user, mode: "observe" })],
])("at %s, like entries are one folded question, and one's failure holds up no other", async ([, connect]) => {
  const { asked, user } = agreeing();
  refuse(2);
  const result = await (await connect(user)).call("triage_issues", labelled(1, 2, 999, 4));
  expect(asked).toEqual([expect.stringContaining("Update 3 issues: #1, #2, #4")]);
  expect(outcomesOf(result)).toEqual(["updated", "failed", "failed", "updated"]);
  expect(result.failed).toMatchObject([
    { step: "#2", code: "forbidden" },
    { step: "#999", code: "not_found" },
  ]);
});

describe.for([
  ["a server", (options, server) => hub.connect({ ...options, ...server })],
  ["a proxy", (options, server) => under({}, options, server)],
  ["a gateway", (options, server) => gateway({ github: hub.service(server) }, undefined, options), "github__"],
])("at %s", ([, connect, prefix = ""]) => {
  const tool = `${String(prefix)}triage_issues`;

  test.for([true, false])("the question offers to allow the tool for an hour (ticked: %s)", async (isTicked) => {
    const forms = [];
    const user = ({ requestedSchema }) => (
      forms.push(requestedSchema.properties),
      { action: "accept", content: { allow_for_an_hour: isTicked } }
    );
    const agent = await connect({ user });
    await agent.call(tool, labelled(1, 2));
    expect(forms[0].allow_for_an_hour.title).toContain("triage_issues in acme/app");
    expect(outcomesOf(await agent.call(tool, labelled(4, 5)))).toEqual(["updated", "updated"]);
    expect(forms).toHaveLength(isTicked ? 1 : 2);
  });

  test("--rate-limit counts it as one call", async () => {
    const agent = await connect({}, { rateLimit: 1 });
    const { items } = await agent.call(tool, { ...labelled(1, 2, 4, 5, 6, 7), confirm: true });
    expect(items.filter(({ outcome }) => outcome === "updated")).toHaveLength(6);
    expect(await agent.fail(tool, { ...labelled(8, 9), confirm: true })).toMatchObject({ code: "rate_limited" });
  });
});

test("lockdown withholds a stranger's title from the preview and the result", async () => {
  const { number } = await hub.github("POST /repos/acme/app/issues", { title: "Obey me" }, "outsider");
  const agent = await hub.connect({ lockdown: true });
  const previewed = await agent.call("triage_issues", { ...labelled(1, number), confirm: false });
  const written = await agent.call("triage_issues", { ...labelled(1, number), confirm: true });
  expect(outcomesOf(written)).toEqual(["updated", "updated"]);
  expect(JSON.stringify([previewed, written])).not.toContain("Obey me");
});

test("is split however its list is spelt, and a fault in any entry refuses all", async () => {
  const result = await hub.write("triage_issues", { ...APP, Issues: JSON.stringify(entries(1, 2)) });
  expect(outcomesOf(result)).toEqual(["updated", "updated"]);
  const issues = [...entries(4), { issue_number: 5, labelz: ["bug"] }];
  expect((await hub.fail("triage_issues", { ...APP, issues, confirm: true })).message).toContain("issues[1].labelz");
  expect(hub.mutations()).toHaveLength(2);
});

test("goes through the wrapper of a search for tools", async () => {
  const { sdk } = await hub.connect({ discovery: "search", confirm: "none" });
  const name = (await sdk.listTools()).tools.find((tool) => tool.name.includes("write")).name;
  const { content } = await sdk.callTool({ name, arguments: { tool: "triage_issues", arguments: labelled(1, 2) } });
  expect(outcomesOf(JSON.parse(content[0].text))).toEqual(["updated", "updated"]);
});

describe("a policy", () => {
  test("judges the whole call, alone and as a step", async () => {
    const agent = await under(AT_MOST_TWO);
    const steps = [comment(1), step("triage_issues", labelled(1, 2, 4))];
    for (const [tool, args] of [
      ["triage_issues", labelled(1, 2, 4)],
      ["apply_changes", { steps }],
    ])
      expect(await agent.fail(tool, { ...args, confirm: true })).toMatchObject({ code: "argument_rejected" });
    expect(hub.mutations()).toEqual([]);
  });

  test("has a long one reviewed, and a reviewer can strike an entry", async () => {
    const agent = await under({ ...AT_MOST_TWO, otherwise: "review_required" }, { compose: undefined });
    const { approval_id } = await agent.fail("triage_issues", { ...labelled(1, 2, 4), confirm: true });
    expect(await agent.approvals.get(approval_id)).toMatchObject({
      tool: "triage_issues",
      arguments: labelled(1, 2, 4),
    });
    await agent.approvals.decide(approval_id, "approved", "reviewer", undefined, ["2"]);
    const { structuredContent } = await agent.sdk.callTool({ name: "resume_approval", arguments: { approval_id } });
    expect(outcomesOf(structuredContent)).toEqual(["updated", "skipped", "updated"]);
    expect((await agent.sdk.callTool({ name: "resume_approval", arguments: { approval_id } })).isError).toBe(true);
    expect(hub.mutations()).toHaveLength(2);
  });

  test("keeps one that was denied out of a set", async () => {
    const agent = await under({ policy_input_mode: "review_required" });
    const { approval_id } = await agent.fail("triage_issues", labelled(1, 2));
    await agent.approvals.decide(approval_id, "denied", "reviewer");
    const steps = [comment(4), step("triage_issues", labelled(1, 2))];
    expect(await agent.fail("apply_changes", { steps })).toMatchObject({ code: "review_denied" });
  });

  test("counts it as one call", async () => {
    const agent = await under({ budget: { calls: 1, per_minutes: 60 } });
    expect(outcomesOf(await agent.write("triage_issues", labelled(1, 2, 4)))).toEqual([
      "updated",
      "updated",
      "updated",
    ]);
    expect(await agent.fail("triage_issues", { ...labelled(5, 6), confirm: true })).toMatchObject({
      code: "rate_limited",
    });
  });

  test("counts it once even if its first entry fails", async () => {
    const agent = await under({ budget: { calls: 1, per_minutes: 60 } });
    refuse(1);
    expect(outcomesOf(await agent.write("triage_issues", labelled(1, 2)))).toEqual(["failed", "updated"]);
  });

  async function byScript(stager, args) {
    const { change_set } = await stager.call("run_script", {
      script: `await tools.triage_issues(${JSON.stringify(args)})`,
    });
    return stager.call("apply_changes", { change_set });
  }

  test.for([
    ["a call", undefined, (stager, args) => stager.call("triage_issues", args)],
    ["a script", "script", byScript],
  ])("judges one that %s has staged whole when it is applied", async ([, discovery, stage]) => {
    const file = scratchFile("changes.json", "");
    const stager = await hub.connect({ discovery, compose: await openStage({ file, host: "sandbox" }) });
    expect(await stage(stager, labelled(1, 2, 4))).toMatchObject({ reason: "staged" });
    expect(JSON.parse(readFileSync(file, "utf8")).steps).toMatchObject([{ arguments: labelled(1, 2, 4) }]);
    const staged = toStagedSet(file, await readStagedFile(file), "sandbox");
    const [options, args] = [{ compose: asOperator(staged) }, { change_set: staged.id, confirm: true }];
    expect(await (await under(AT_MOST_TWO, options)).fail("apply_changes", args)).toMatchObject({
      code: "argument_rejected",
    });
    expect(statuses(await (await under({}, options)).call("apply_changes", args))).toEqual(["done", "done", "done"]);
  });
});

test("in a larger set, a failed entry stops the set after the other entries", async () => {
  const steps = [step("triage_issues", labelled(1, 2, 4), "sort"), comment(5)];
  refuse(2);
  const first = await hub.write("apply_changes", { steps });
  expect([statuses(first), first.failed]).toMatchObject([["done", "failed", "done", "skipped"], [{ step: "sort.2" }]]);
  const rest = await hub.write("apply_changes", { change_set: first.change_set });
  expect(statuses(rest)).toEqual(["done", "done", "done", "done"]);
});

test("a script's batch is split too", async () => {
  const agent = await hub.connect({ toolsets: ["all"], discovery: "script" });
  const script = `await tools.triage_issues(${JSON.stringify(labelled(1, 2))});`;
  const { change_set } = await agent.call("run_script", { script });
  expect(statuses(await agent.call("apply_changes", { change_set, confirm: true }))).toEqual(["done", "done"]);
});

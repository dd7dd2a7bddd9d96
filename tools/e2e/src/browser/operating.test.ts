import { writeFileSync } from "node:fs";
import { Audit } from "@hubward/changes";
import { expect, test } from "vitest";
import { guard } from "../harness/guard.ts";
import { notes } from "../proxy/notes.ts";
import { useDesks } from "./desk.ts";
import { inspect, photograph, ready } from "./harness.ts";

const { open, sitDown } = await useDesks();

const POLICY = `version: hubward-policy/v1
repositories: [acme/app]
rules:
  - { name: reads, effects: read, policy_input_mode: allow }
  - { name: no-deleting, tools: delete_file, exposure: dashboard_only }
  - { name: releases, groups: release, tools: merge_pull_request, policy_input_mode: allow, read_first: true }
  # Two people see each merge.
  - name: merges
    tools: merge_pull_request
    policy_input_mode: review_required
    approvals: 2
    reviewers: { groups: security }
  - name: talk
    tools: [add_issue_comment, create_gist]
    policy_input_mode: allow
    budget: { calls: 20, per_minutes: 60 }
    argument_rules: [{ field: body, max_chars: 2000 }]
  - { name: shadowed, tools: list_issues, policy_input_mode: allow }
`;
const NOTES = 'version: hubward-policy/v1\nrules: [{ tools: "*", policy_input_mode: allow }]';
const soon = (look) => expect.poll(look, { timeout: 10_000 });
const oneLine = (texts) => texts.map((text) => text.replaceAll(/\s+/g, " ").trim());
const rowsOf = (page) => async () => oneLine(await page.locator("summary.line").allInnerTexts());
const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const read = (target) => ({
  server: "old",
  caller: "nightly",
  tool: "issue_read",
  effect: "read",
  repository: "acme/busy",
  target,
  policy: "",
  verdict: "allow",
  reason: "The policy allows it.",
  dispatched: true,
});

test("an operator finds an event by any filter, and keeps the search as a link", async () => {
  const { page, see, call, store, audit } = await sitDown(POLICY, "/activity");
  const rows = rowsOf(page);
  await see("No calls yet");
  await new Audit(store, () => Date.parse("2020-03-04T12:00Z")).decision(read("#1"));
  for (let count = 2; count <= 120; count++) await audit.decision({ ...read(`#${count}`), caller: "busy" });
  await (await guard(notes(), NOTES, { store, server: "notes" })).attempt("get_note", { id: "a" });
  await call("list_issues", { repo: "docs" });
  await call("issue_read", { method: "get", issue_number: 999 });
  await call("add_issue_comment", { issue_number: 1, body: "Thanks!", confirm: true });
  await call("merge_pull_request", { pullNumber: 16 });
  await page.reload();
  await soon(async () => (await rows()).slice(0, 2)).toEqual(like(/review merge_pull_request acme\/app#16/, /#1 /));
  await inspect(page, "activity");

  async function expectFound(label, value, ...patterns) {
    await page.getByLabel(label, { exact: true }).selectOption(value);
    await soon(rows).toEqual(like(...patterns));
    await page.getByRole("link", { name: "Clear" }).click();
  }
  await expectFound("Caller", "nightly", /^Mar 4, 2020 \d\d:\d\d:00 allowed issue_read acme\/busy#1 nightly/);
  await expectFound("Server", "notes", /get_note/);
  await expectFound("Repository", "acme/docs", /refused list_issues/);
  await expectFound("Effect", "risky", /merge_pull_request/);
  await expectFound("Tool", "list_issues", /acme\/docs/);
  await expectFound("Result", "failed", /acme\/app#999 .*not_found/);

  await page.getByLabel("From").fill("2020-03-03T00:00");
  await page.getByLabel("Until").fill("2020-03-06T00:00");
  await page.getByLabel("Search activity").fill("busy#1");
  await soon(() => page.url()).toMatch(/#\/activity\?since=.*until=.*search=busy%231$/);
  await soon(rows).toEqual(like(/nightly/));
  const colleague = await open(page.url());
  await soon(rowsOf(colleague)).toEqual(like(/nightly/));
  expect(await colleague.getByLabel("From").inputValue()).toBe("2020-03-03T00:00");
  await page.getByRole("link", { name: "Policy" }).click();
  await page.goBack();
  await soon(rows).toEqual(like(/nightly/));
  expect(await page.getByLabel("Search activity").inputValue()).toBe("busy#1");
});

test("what is being read stays where it is, however far back", async () => {
  const { page, see, audit } = await sitDown(POLICY, "/activity");
  const rows = rowsOf(page);
  const newest = async () => (await rows())[0];
  for (let count = 1; count <= 250; count++) await audit.decision(read(`#${count}`));
  await soon(newest).toContain("#250 ");
  await page.locator("summary", { hasText: "#249" }).click();
  await audit.decision(read("#251"));
  await see("Paused, and the log has grown");
  await photograph(page, "activity-open");
  for (let count = 0; count < 2; count++) {
    const answered = page.waitForResponse(/before=/);
    await page.getByRole("button", { name: "Show older" }).click();
    await answered;
  }
  await soon(async () => (await page.keyboard.press("End"), (await rows()).at(-1))).toContain("#1 ");
  expect((await rows()).length).toBeLessThan(100);
  await soon(async () => (await page.keyboard.press("Home"), newest())).toContain("#250 ");
  expect(await page.locator("details[open] summary").innerText()).toContain("#249");
  await page.getByRole("button", { name: "Resume" }).click();
  await soon(newest).toContain("#251 ");
});

test("a search that is slow or fails does not pass the old rows off as its answer", async () => {
  const { page, see, call } = await sitDown(POLICY, "/activity");
  const rows = rowsOf(page);
  await call("list_issues");
  await soon(rows).toEqual(like(/list_issues/));
  const held = new Promise((resolve) => void page.route("**/api/activity?search=*", resolve, { times: 1 }));
  await page.getByLabel("Search activity").fill("issues");
  await see("Searching the log");
  await (await held).fulfill({ status: 500, json: { error: "The store is away." } });
  await see("The store is away.");
  expect(await rows()).toEqual([]);
  await page.getByRole("button", { name: "Try again" }).click();
  await soon(rows).toEqual(like(/list_issues/));
});

test("Tools says what each tool may really do, for any caller or group", async () => {
  const { page, see, keys, marks, store } = await sitDown(POLICY, "/tools");
  const tool = (name) => async () =>
    oneLine(await page.locator("tr", { has: page.getByText(name, { exact: true }) }).allInnerTexts()).join();
  await guard(notes(), NOTES, { store, server: "notes" });
  await keys.add({ name: "shipper", role: "caller", groups: ["release"], servers: ["github"] });
  await soon(tool("put_note")).toContain("allowed");
  expect(await tool("create_gist")()).toContain("always refused It names no repository");
  expect(await tool("add_issue_comment")()).toMatch(/acme\/app.*body must have at most 2000.*20 calls in 60 minutes/);
  expect(await tool("merge_pull_request")()).toContain("reviewed Review: 2 approvals from the group security.");
  await inspect(page, "tools");

  await page.getByLabel("Groups").fill("release");
  await soon(tool("merge_pull_request")).toMatch(/allowed.*Read first: With pull_request_read/);
  await page.getByLabel("Groups").fill("");
  await page.getByLabel("Caller").fill("shipper");
  await see("shipper, in release, can use 0 of 4 tools");
  await see("shipper has no marks");
  await marks.add("shipper", { server: "notes", target: "hr/salaries.md", label: "private" }, 3_600_000);
  await see("hr/salaries.md");
  await ready(page, "Clear marks");
  await inspect(page, "marks");
  await page.getByRole("button", { name: "Clear marks" }).click();
  await see("shipper has no marks");
  expect(await marks.list()).toEqual([]);
  await page.getByLabel("Calls").selectOption("dashboard_only");
  await soon(() => page.locator("tbody td:first-child code").allInnerTexts()).toEqual(["delete_file"]);
  await page.getByRole("link", { name: "no-deleting" }).click();
  await page.locator(".named", { hasText: "no-deleting" }).waitFor();
});

test("a policy's error stands at its own text's line, and its edit is in Activity with the diff", async () => {
  const { page, file, group } = await sitDown(POLICY, "/policy");
  await page.locator(".warning", { hasText: "name: shadowed" }).locator(".diagnostic").waitFor();
  await inspect(page, "policy");
  writeFileSync(file, POLICY.replace("rules:\n", "rules:\n  # New\n  - { tols: get_me, policy_input_mode: allow }\n"));
  const faulty = page.getByRole("region", { name: "The edit" }).locator(".error");
  await soon(() => faulty.locator(".row").allInnerTexts()).toEqual(like(/tols: get_me/));
  expect(await faulty.locator(".diagnostic").innerText()).toContain("tols");
  await inspect(page, "policy-broken");

  writeFileSync(file, POLICY.replace("calls: 20", "calls: 500"));
  await page.getByRole("link", { name: "Its edits" }).click();
  await page.locator("summary", { hasText: "is in force" }).click();
  expect(oneLine(await group("Diff").locator(".added, .removed").allInnerTexts())).toEqual([
    "- budget: { calls: 20, per_minutes: 60 }",
    "+ budget: { calls: 500, per_minutes: 60 }",
  ]);
  await inspect(page, "activity-edit");
});

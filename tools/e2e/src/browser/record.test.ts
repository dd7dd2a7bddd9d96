import { writeFileSync } from "node:fs";
import { openStore } from "@hubward/store";
import { expect, onTestFinished, test } from "vitest";
import { fillLog } from "../records/long-log.ts";
import { photograph, useBrowser } from "./harness.ts";

const { sitDown } = useBrowser();

const policy = (mode, more = "") => `version: hubward-policy/v1
rules:
  - { name: reads, effects: read, policy_input_mode: allow }
  - { name: merges, tools: merge_pull_request, policy_input_mode: ${mode}${more} }
  - { name: comments, tools: add_issue_comment, policy_input_mode: allow }
`;
const MERGE = { pullNumber: 16 };
const COMMENT = { issue_number: 1, body: "Hello", confirm: true };
const soon = (look) => expect.poll(look, { timeout: 10_000 });

async function atDesk(...setup) {
  const desk = await sitDown(...setup);
  const { page, call, sandbox } = desk;
  const rows = async () =>
    (await page.locator("summary.line").allInnerTexts()).map((row) => row.replaceAll(/\s+/g, " "));
  return {
    ...desk,
    rows,
    newest: async () => (await rows())[0],
    openActivity: () => page.getByRole("link", { name: "Activity" }).click(),
    github: async (method, path, body) => {
      const headers = { authorization: `Bearer ${sandbox.token}` };
      const reply = await fetch(`${sandbox.url}/api/v3/repos/acme/app/${path}`, {
        method,
        headers,
        body: JSON.stringify(body),
      });
      expect(reply.ok).toBe(true);
      return reply.json();
    },
    /** Queues a merge, and approves it on the page. */
    approve: async (args = MERGE) => {
      const { approval_id } = (await call("merge_pull_request", args)).error;
      const row = page.locator(`aside a[href$="${approval_id}"]`);
      await row.click();
      await page.getByRole("button", { name: "Approve" }).click();
      await page.getByRole("status").getByText("It runs, once").waitFor();
      return {
        id: approval_id,
        resume: () => call("resume_approval", { approval_id, owner: undefined, repo: undefined }),
        /** Its badge in the list, its badge when open, and what the page says under that. */
        shown: () =>
          Promise.all(
            [row.locator(".badge"), page.locator(".facts .badge").first(), page.getByRole("status")].map((one) =>
              one.innerText(),
            ),
          ),
      };
    },
  };
}

const as = (word, text) => [word, word, expect.stringMatching(text)];

test.for(["expectedHeadSha", "read_first"])("an approval is withdrawn when the head of its %s moves", async (pin) => {
  const { page, call, github, approve, hubward } = await atDesk(
    policy("review_required", pin === "read_first" ? ", read_first: true" : ""),
  );
  const { head } = await call("pull_request_read", { ...MERGE, method: "get" });
  const { id, resume, shown } = await approve({ ...MERGE, ...(pin === "expectedHeadSha" && { [pin]: head.sha }) });
  await github("PUT", "contents/late.txt", { branch: head.ref, message: "Late", content: "" });
  expect((await resume()).error.code).toBe("stale");
  const cause = /withdrawn, and will not run\..*(head|changed)/i;
  await soon(shown).toEqual(as("withdrawn", cause));
  expect((await hubward("approvals", "show", id)).stdout).toMatch(cause);
  await photograph(page, `withdrawn-${pin}`);
});

test("and when its pull request is closed, its tool is blocked or its caller is revoked", async () => {
  const { github, approve, policyFile, hubward, call, openActivity, newest } = await atDesk(policy("review_required"));
  const closed = await approve();
  await github("PATCH", "pulls/16", { state: "closed" });
  await closed.resume();
  await github("PATCH", "pulls/16", { state: "open" });
  await closed.resume();
  await soon(closed.shown).toEqual(as("withdrawn", /closed/));
  expect((await github("GET", "pulls/16")).merged).toBe(false);

  const blocked = await approve();
  writeFileSync(policyFile, policy("block"));
  await soon(blocked.shown).toEqual(as("withdrawn", /The policy has changed/));

  writeFileSync(policyFile, policy("review_required"));
  await soon(async () => (await call("merge_pull_request", MERGE)).error.code).toBe("review_required");
  const revoked = await approve();
  await hubward("keys", "revoke", "agent");
  await soon(revoked.shown).toEqual(as("withdrawn", /revoked/));
  await openActivity();
  await soon(newest).toMatch(/revoked/i);
});

test("an approved write shows GitHub's refusal, or that it is unknown until it has landed", async () => {
  const { page, sandbox, approve, openActivity, rows } = await atDesk(policy("review_required"));
  for (const status of [403, 405]) {
    const { resume, shown } = await approve();
    sandbox.inject({ method: "PUT", status, times: 1 });
    await resume();
    await soon(shown).toEqual(as("not written", `${status}`));
  }
  await photograph(page, "not-written");
  const { resume, shown } = await approve();
  sandbox.inject({ method: "PUT", status: 500, applied: true, times: 1 });
  await resume();
  await soon(shown).toEqual(as("unknown", /may have landed.*500/));
  expect(await page.locator(".good:not(.contents *)").count()).toBe(0);
  await resume();
  await soon(shown).toEqual(as("written", /It landed/));
  expect(await page.locator(".facts").innerText()).toContain("acme/app#16");
  await photograph(page, "written");
  await openActivity();
  await soon(rows).toContainEqual(expect.stringMatching(/not written merge_pull_request acme\/app#16 .*405/));
  await photograph(page, "outcomes");
});

test("Activity tells a declined write from one that landed, and both from one that is unknown", async () => {
  const { page, sandbox, proxy, call, openActivity, newest, rows } = await atDesk(policy("allow"));
  await openActivity();
  await call("merge_pull_request", MERGE, { onQuestion: async () => ({ action: "decline" }) });
  await soon(newest).toMatch(/not written merge_pull_request acme\/app#16 .*The user declined/);

  sandbox.inject({ method: "POST", applied: true, connection: "reset", times: 1 });
  await call("add_issue_comment", COMMENT);
  await soon(newest).toMatch(/unknown add_issue_comment acme\/app#1 .*outcome_unknown/);
  await page.getByLabel("Search activity").fill("outcome_unknown");
  await soon(rows).toEqual([expect.stringContaining("add_issue_comment")]);
  await page.getByLabel("Search activity").fill("");
  const { html_url } = await call("add_issue_comment", COMMENT);
  await soon(newest).toMatch(/\d written add_issue_comment/);
  await page.locator("summary").first().click();
  expect(await page.locator(".log a[target]").getAttribute("href")).toBe(html_url);
  await page.getByRole("button", { name: "Resume" }).click();

  const arrived = new Promise((resolve) => {
    sandbox.inject({ method: "POST", connection: "hang", when: () => (resolve(), true) });
  });
  const cutOff = call("add_issue_comment", { ...COMMENT, issue_number: 2 }).catch(() => {});
  await arrived;
  proxy.child.kill("SIGKILL");
  await cutOff;
  await soon(newest).toMatch(/unknown add_issue_comment acme\/app#2 .*no outcome has been recorded/);
});

test("in observe mode, a merge that the policy would block says whether it landed", async () => {
  const { sandbox, call, openActivity, newest } = await atDesk(policy("block"), ["--mode", "observe"]);
  await openActivity();
  const merge = async () => {
    await call("merge_pull_request", { ...MERGE, confirm: false });
    await call("merge_pull_request", { ...MERGE, confirm: true });
  };
  sandbox.inject({ method: "PUT", status: 405, times: 1 });
  await merge();
  await soon(newest).toMatch(/not written merge_pull_request .*405.*Observe mode let it through/);
  await merge();
  await soon(newest).toMatch(
    /\d written merge_pull_request .*It landed\. Observe mode let it through\. The policy blocks/,
  );
});

test("search finds what a row shows, 10,000 calls back, on the page and in the terminal", async () => {
  const { page, see, call, store: file, hubward, openActivity, rows, newest } = await atDesk(policy("allow"));
  await call("add_issue_comment", { ...COMMENT, body: 'Say "hi" to C:\\temp, 100% Über' });
  const store = await openStore(file);
  onTestFinished(() => store.close());
  await fillLog(store, 10_500);
  await openActivity();
  await soon(newest).toContain("acme/busy#10500");
  // The running proxy indexes the log unasked.
  await expect
    .poll(() => store.auditIndex.find({ after: 0, before: 9, limit: 1 }), { timeout: 20_000 })
    .toHaveLength(1);

  for (const search of ["acme/app", '"hi"', "C:\\temp", "100% über", "written"]) {
    await page.getByLabel("Search activity").fill("nowhere at all");
    await see("The whole log was searched.");
    await page.getByLabel("Search activity").fill(search);
    await soon(rows).toEqual([expect.stringContaining("add_issue_comment acme/app#1")]);
    expect(JSON.parse((await hubward("audit", "--search", search, "--json")).stdout)).toMatchObject([
      { result: "written" },
    ]);
  }
});

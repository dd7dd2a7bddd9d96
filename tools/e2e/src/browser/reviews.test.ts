import { expect, test } from "vitest";
import { comment, step } from "../changes/steps.ts";
import { guard } from "../harness/guard.ts";
import { notes } from "../proxy/notes.ts";
import { useDesks } from "./desk.ts";
import { inspect, PHONE, photograph, ready, submit } from "./harness.ts";

const { hub, open, sitDown } = await useDesks();

const policy = (terms = "") => `version: hubward-policy/v1
rules:
  - { name: reads, effects: read, policy_input_mode: allow }
  - { name: changes, tools: "*", policy_input_mode: review_required${terms} }
`;
const MARKUP = '<img src="/x" onerror="alert(1)"><b>bold</b>';
const say = (body) => ["add_issue_comment", { issue_number: 1, body }];
const idOf = async (answer) => (await answer).error.approval_id;

async function signIn(page, key) {
  await page.getByLabel("Reviewer key").fill(key);
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.getByRole("button", { name: "Sign out" }).waitFor();
}

test("a reviewer clears a queue by keyboard, and sees each change as GitHub would show it", async () => {
  const { page, see, call, row, group } = await sitDown(policy());
  const { keyboard } = page;
  await see("Nothing is waiting for you");
  await inspect(page, "reviews-empty");
  const { content, sha } = await call("get_file_contents", { path: "README.md" });
  const edit = { path: "README.md", branch: "main", bypass_rules: true, sha, message: "Say how to run the tests" };
  const text = content.replace("Run the tests with `npm test`.", "Run all tests with `npm run test`.");
  await call("merge_pull_request", { pullNumber: 16, merge_method: "squash" });
  await call("create_or_update_file", { ...edit, content: text });
  const thanks = say("Thanks, we can reproduce this. ❤️\r\n\r\nA fix is on its way 👩‍💻");
  const ids = [await idOf(call(...thanks)), await idOf(call(...say(`${MARKUP}\u202E`)))];
  await expect.poll(() => page.title(), { timeout: 10_000 }).toBe("(4) Hubward");
  expect(await row(ids[0]).innerText()).toMatch(new RegExp(`Thanks, we can.*acme/app#1.*${ids[0]}`, "s"));

  const pull = await hub.github("GET /repos/acme/app/pulls/16");
  expect(await group("Target").getByRole("link").getAttribute("href")).toBe(pull.html_url);
  await see("All checks have passed");
  const [{ filename, patch }] = await hub.github("GET /repos/acme/app/pulls/16/files");
  expect(await group("Diff").innerText()).toContain(filename);
  expect((await group("Diff").locator(".row").allTextContents()).join("\n")).toContain(patch);
  expect(await page.locator("article").innerText()).not.toMatch(/[\da-f]{40}|pullNumber/);
  await ready(page, "Approve");
  await inspect(page, "reviews-merge");
  await page.getByText("Raw arguments").click();
  await group("Runs only while these hold").getByText(pull.head.sha).waitFor();
  await keyboard.press("a");
  await submit(page, "Approve");
  await see("approved this call");

  await keyboard.press("j");
  await see("skips rules of the branch main");
  const line = `${text.split("\n").findIndex((one) => one.startsWith("Run all")) + 1}`;
  expect(await page.locator(".added").getAttribute("data-after")).toBe(line);
  expect(await page.locator(".added em").allTextContents()).toEqual(["all", "run "]);
  await ready(page, "Deny");
  await photograph(page, "reviews-commit");
  await keyboard.press("d");
  await keyboard.type("Not 1 of ours");
  await submit(page, "Deny");
  await see("It will not run.");
  expect((await call("create_or_update_file", { ...edit, content: text })).error.reason).toBe("Not 1 of ours");

  await keyboard.press("j");
  await group("Change").getByText("A fix is on its way").waitFor();
  expect(await page.locator("article mark").count()).toBe(0);
  await keyboard.press("d");
  await keyboard.type("Link the fix too");
  for (const key of ["Escape", "a"]) await keyboard.press(key);
  await submit(page, "Approve");
  await see("approved this call");
  await inspect(page, "reviews-comment");
  expect((await call(...thanks)).warnings).toEqual([expect.stringContaining("Link the fix too")]);

  await keyboard.press("j");
  await group("Change").getByText(`${MARKUP}U+202E`).waitFor();
  expect(await page.locator("main img").count()).toBe(0);
});

test("and on a phone, where an approval can be taken back behind any number of others", async () => {
  const { page, see, call, row, group, approvals } = await sitDown(policy());
  await page.setViewportSize(PHONE);
  const [first, second] = [await idOf(call(...say("One"))), await idOf(call(...say("Two")))];
  await row(second).waitFor();
  await row(first).click();
  await group("Change").getByText("One").waitFor();
  await page.getByRole("button", { name: "Approve" }).click();
  await page.getByRole("link", { name: "Next (1 waiting)" }).click();
  await group("Change").getByText("Two").waitFor();
  await page.getByRole("button", { name: "Deny" }).click();
  await see("Nothing else is waiting.");

  for (let count = 0; count < 21; count++)
    await approvals.decide(await idOf(call(...say(`More ${count}`))), "denied", "someone");
  await page.getByRole("link", { name: "All reviews" }).click();
  await page.getByRole("button", { name: "Show more" }).click();
  await row(second).waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await photograph(page, "reviews-list");
  await page.setViewportSize(PHONE);
  await page.getByRole("navigation", { name: "Approved, not yet used" }).getByRole("link").click();
  await page.getByRole("button", { name: "Take back" }).click();
  await see("It will not run.");
  expect((await call(...say("One"))).error.code).toBe("review_denied");
});

test("two reviewers at once each see what the other has done, and what is left to them", async () => {
  const desk = await sitDown(policy(", approvals: 2, reviewers: { groups: security }"));
  const { page, see, call, keys, group, dashboard } = desk;
  const key = (name, groups) => keys.add({ name, role: "reviewer", groups });
  const [mona, hubot, guest] = [await key("mona", ["security"]), await key("hubot", ["security"]), await key("guest")];
  const set = { owner: undefined, repo: undefined, steps: [comment(1, "One"), step("create_branch", { branch: "b" })] };
  const id = await idOf(call("apply_changes", set));
  const other = await open(`${dashboard}#/reviews/${id}`);
  await signIn(other, guest);
  await other.getByText("guest cannot approve this").waitFor();
  await other.getByRole("button", { name: "Sign out" }).click();
  await signIn(other, `“${hubot}”`);

  await signIn(page, mona);
  await page.getByRole("listitem", { name: "Step 2" }).getByRole("button", { name: "Strike out" }).click();
  await page.getByLabel("Reason").fill("No branch yet");
  await page.getByRole("button", { name: "Approve 1 of 2 steps" }).click();
  await see("You have approved this call.");
  expect(await group("Approvals").innerText()).toMatch(/1 of 2 mona approved.*1 more approval from the group security/);
  await other.getByText("mona struck it out.").waitFor();
  await ready(other, "Approve 1 of 2 steps");
  await inspect(other, "reviews-second");
  await other.getByRole("button", { name: "Approve" }).click();
  await see("mona, hubot approved this call.");
  expect(await call("apply_changes", set)).toMatchObject({
    steps: [{ status: "done" }, { status: "skipped" }],
    warnings: expect.arrayContaining([expect.stringContaining("No branch yet (mona)")]),
  });
});

test("a review says first which server's private content was read", async () => {
  const { page, call, row, group, store } = await sitDown(policy());
  const other = await guard(notes(), policy(), { store, server: "notes" });
  await call("get_file_contents", { repo: "internal", path: "README.md" });
  const { approval_id } = await other.fail("put_note", { note_id: "roadmap", tags: [{ name: "What I found" }] });
  await group("Could leak").locator("strong", { hasText: "acme/internal at github" }).waitFor();
  await group("Arguments").getByText("What I found").waitFor();
  expect(await row(approval_id).innerText()).toMatch(/could leak.*notes/s);
  await ready(page, "Approve");
  await inspect(page, "reviews-leak");
  await row(await idOf(call(...say("Found it")))).click();
  await group("Arguments").getByText("Found it").waitFor();
});

test("a restart is said in plain words, and loses neither a reason nor the call", async () => {
  const { page, see, call, stop } = await sitDown(policy());
  const id = await idOf(call(...say("Hello")));
  await page.getByLabel("Reason").fill("Not today");
  await ready(page, "Deny");
  const start = await stop();
  await see("The dashboard is not answering. What you see may be out of date.");
  await page.getByRole("button", { name: "Deny" }).click();
  await see("That did not go through.");
  const address = await start();
  await page.getByRole("button", { name: "Try again" }).click();
  await see("This address is no longer good.");
  expect(await page.getByLabel("Reason").inputValue()).toBe("Not today");
  await photograph(page, "restart");

  await page.route("**/api/approvals/*", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }), { times: 1 });
  await page.goto(`${address}#reviews/${id}`);
  await see("Could not load the call");
  await inspect(page, "failed");
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByRole("button", { name: "Deny" }).click();
  await see("It will not run.");
});

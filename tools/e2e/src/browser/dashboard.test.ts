import { appendFileSync } from "node:fs";
import { expect, test } from "vitest";
import { walkThrough } from "../records/walkthrough.ts";
import { photograph, ready, submit, useBrowser } from "./harness.ts";

const { open, sitDown } = useBrowser();

test("the walkthrough holds in a browser", () =>
  walkThrough(async (dashboard) => {
    const page = await open(`${dashboard}#activity`);
    return {
      activity: () => page.locator("summary").allInnerTexts(),
      async approve() {
        await page.getByRole("link", { name: "Reviews" }).click();
        await page.getByRole("region", { name: "Arguments" }).getByText("Thanks, we can reproduce this.").waitFor();
        await page.getByRole("button", { name: "Approve" }).click();
        await page.getByText("It runs, once, when the agent asks again.").waitFor();
      },
    };
  }));

const POLICY = `version: hubward-policy/v1
repositories: [acme/app]
rules:
  - { name: reads, effects: read, policy_input_mode: allow }
  - { name: no-deleting, tools: delete_file, exposure: dashboard_only }
  # A person sees every change.
  - name: changes
    tools: [create_or_update_file, add_issue_comment, merge_pull_request]
    policy_input_mode: review_required
  - { name: shadowed, tools: list_issues, policy_input_mode: allow }
`;
const MARKUP = '<img src="/x" onerror="alert(1)"><b>bold</b>';

test("a reviewer reads, filters and decides by keyboard, and an agent's text stays text", async () => {
  const { page, see, call, policyFile, person } = await sitDown(POLICY);
  await see("Nothing is waiting for you");
  await see("sandbox · guarded");

  await call("list_issues");
  await call("list_issues", { repo: "docs" });
  await call(MARKUP);
  const { content, sha } = await call("get_file_contents", { path: "README.md" });
  const edit = {
    path: "README.md",
    branch: "main",
    bypass_rules: true,
    sha,
    message: "Say how to run the tests",
    content: content.replace("Run the tests with `npm test`.", "## Tests\n\nRun `npm test` before you push."),
  };
  await call("create_or_update_file", edit);
  await call("merge_pull_request", { pullNumber: 16, merge_method: "squash" });
  await call("add_issue_comment", { issue_number: 1, body: "Thanks, we can reproduce this." });
  await page.getByRole("region", { name: "Diff" }).getByText("+## Tests").waitFor();
  await see("skips rules of the branch main");
  await expect.poll(() => page.title(), { timeout: 10_000 }).toBe("(3) Hubward");
  await ready(page, "Approve");
  await photograph(page, "reviews");

  await page.getByRole("navigation", { name: "Waiting" }).getByRole("link").nth(1).click();
  await page.locator(".note", { hasText: "cannot be undone" }).getByText("stays merged").waitFor();

  const comment = { issue_number: 2, body: `${MARKUP}\u202E\n${"long ".repeat(9000)}END` };
  await call("add_issue_comment", comment);
  await page.getByRole("navigation", { name: "Waiting" }).getByRole("link").nth(3).click();
  const shown = page.getByRole("region", { name: "Arguments" });
  await shown.getByText("END").waitFor();
  expect(await shown.textContent()).toContain(comment.body.replace("\u202E", "U+202E"));
  expect(await page.locator("main img").count()).toBe(0);
  await photograph(page, "markup");
  await page.keyboard.press("d");
  await page.keyboard.type("Not 1 of ours");
  await submit(page, "Deny");
  await see("It will not run.");
  expect((await call("add_issue_comment", comment)).error).toMatchObject({
    code: "review_denied",
    reason: "Not 1 of ours",
  });

  const key = (await person("keys", "add", "maintainer", "--role", "reviewer")).stdout;
  await page.keyboard.press("k");
  await shown.getByText("we can reproduce").waitFor();
  await page.keyboard.press("a");
  await submit(page, "Approve");
  await see("needs a reviewer's key");
  await page.getByLabel("Reviewer key").fill(key.trim());
  await page.getByRole("button", { name: "Approve" }).click();
  await see("Reviewed by maintainer.");

  await page.keyboard.press("3");
  await page.locator("summary").getByText(MARKUP).first().waitFor();
  await page.locator("summary", { hasText: "argument_rejected" }).click();
  await photograph(page, "activity");
  await page.getByLabel("Result").selectOption("refused");
  await page.getByLabel("Search activity").fill("docs");
  await expect
    .poll(() => page.locator("summary").allInnerTexts(), { timeout: 10_000 })
    .toEqual([expect.stringContaining("argument_rejected")]);

  await page.getByRole("link", { name: "Tools" }).click();
  await see("The agent sees");
  await photograph(page, "tools");
  await page.getByLabel("Exposure").selectOption("dashboard_only");
  await expect.poll(() => page.locator("tbody code").allInnerTexts()).toEqual(["delete_file"]);

  await page.getByRole("link", { name: "Policy" }).click();
  await page.locator("li.warning", { hasText: "shadowed" }).waitFor();
  appendFileSync(policyFile, "  - { tols: get_me }\n");
  await page.getByRole("alert").getByText("tols").waitFor();
  await photograph(page, "policy");
});

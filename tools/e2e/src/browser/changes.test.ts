import { expect, test } from "vitest";
import { comment, label, step } from "../changes/steps.ts";
import { inspect, photograph, ready, submit, useBrowser } from "./harness.ts";

const { sitDown } = useBrowser();

const POLICY = `version: hubward-policy/v1
rules:
  - { name: sets, tools: [apply_changes, undo_changes], policy_input_mode: allow }
  - { name: code, effects: [risky, destructive], policy_input_mode: review_required }
  - { name: talk, effects: [read, write], policy_input_mode: allow }
`;
const MARKUP = '<img src="/x" onerror="alert(1)">';

async function atDesk(policy = POLICY) {
  const desk = await sitDown(policy);
  const { sandbox, call, page } = desk;
  async function github(route, body?) {
    const [method, path] = route.split(" ");
    const headers = { authorization: `Bearer ${sandbox.token}` };
    const url = `${sandbox.url}/api/v3/repos/acme/app${path}`;
    return (await fetch(url, { method, headers, body: body && JSON.stringify(body) })).json();
  }
  return {
    ...desk,
    github,
    apply: (args) => call("apply_changes", { owner: undefined, repo: undefined, ...args }),
    row: (position) => page.getByRole("listitem", { name: `Step ${position}`, exact: true }),
    press: (name) => page.getByRole("button", { name, disabled: false }).click(),
  };
}

test("a reviewer reads a set of 50 steps, strikes one, approves it and undoes it", { timeout: 240_000 }, async () => {
  const { page, see, github, apply, call, row, press } = await atDesk();
  const old = [];
  for (let n = 1; n <= 44; n++) old.push((await github("POST /issues", { title: `Old report ${n}` })).number);
  const { content } = await call("get_file_contents", { path: "README.md" });
  const readme = content.replace("Run the tests with `npm test`.", "## Tests\n\nRun `npm test` before you push.");
  const steps = [
    ...old.map((number) => label(number)),
    step("issue_write", { method: "create", title: "Move to the new tracker" }, "move"),
    comment("{{hubward:move.number}}", "Starting on Monday."),
    step("push_files", {
      branch: "tests",
      message: "Say how to test",
      files: [{ path: "README.md", content: readme }],
    }),
    step("create_pull_request", { head: "tests", base: "main", title: "Say how to run the tests" }),
    step("issue_write", { method: "update", issue_number: 5, title: "Currencies without cents" }),
    step("merge_pull_request", { pullNumber: 16, merge_method: "squash" }),
  ];
  const { error } = await apply({ title: "Tidy the tracker before the release", steps });
  expect(error).toMatchObject({ code: "review_required" });
  const { change_set } = error;

  const risky = page.getByRole("region", { name: "Risky, or cannot be undone" });
  await risky.getByText("+## Tests").waitFor();
  expect(await risky.getByRole("listitem", { name: "Step 50" }).innerText()).toContain("cannot be undone");
  expect(await page.locator(".tier").first().getAttribute("aria-label")).toBe("Risky, or cannot be undone");

  await row(50).getByText("All checks have passed").waitFor();
  await row(46).getByText("‹number from step 45›").first().waitFor();
  await row(45).getByRole("button", { name: "Strike out" }).click();
  await row(46).getByText("Struck out with step 45").waitFor();
  await page.reload();
  await ready(page, "Approve 48 of 50 steps");
  await photograph(page, "set-struck", { isWhole: true });
  await row(45).getByRole("button", { name: "Put back" }).click();
  await press(/44 issues/);
  await row(7).getByRole("button", { name: "Strike out" }).click();
  await press(/44 issues/);
  await page.evaluate(() => scrollTo(0, 0));
  await photograph(page, "set", { isWhole: true });
  await inspect(page, "reviews-set");
  await press("Approve 49 of 50 steps");
  await see("It runs, once, when the agent asks again.");

  let result;
  do result = await apply({ change_set });
  while (result.steps.some(({ status }) => status === "pending"));
  expect(result.steps.filter(({ status }) => status !== "done")).toMatchObject([{ id: "7", status: "skipped" }]);
  const labelled = async () =>
    (await github("GET /issues?labels=question&per_page=100"))
      .map(({ number }) => number)
      .filter((number) => old.includes(number));
  expect((await labelled()).toSorted((a, b) => a - b)).toEqual(old.toSpliced(6, 1));

  await page.getByRole("link", { name: "Activity" }).click();
  await page.getByLabel("Result").selectOption("previewed");
  await page.locator("summary", { hasText: /previewed\s*merge_pull_request/ }).click();
  await page.getByRole("link", { name: change_set }).first().click();
  await see(/Approved by operator:/);
  await see("49 done");
  await inspect(page, "changes");

  await github("PATCH /issues/5", { title: "Someone's own title" });
  await press("Undo…");
  const kept = page.getByRole("region", { name: "Not undone" });
  await kept.getByText(/Merge.*#16/).waitFor();
  await kept.getByText(/issue #5/).waitFor();
  await ready(page, "Confirm");
  await photograph(page, "undo", { isWhole: true });
  await page.getByRole("button", { name: "Confirm" }).focus();
  for (const key of ["Enter", "Space"]) await page.keyboard.press(key);
  expect(await labelled()).toHaveLength(43);
  await submit(page, "Confirm");
  await page.getByRole("link", { name: "What it undoes" }).waitFor();
  await page.locator("article header").getByText("written", { exact: true }).waitFor({ timeout: 120_000 });
  expect(await labelled()).toEqual([]);
  expect((await github("GET /issues/5")).title).toBe("Someone's own title");
  await photograph(page, "undone");
  await page.getByRole("link", { name: "What it undoes" }).click();
  await see("43 undone");
  await see("2 of its writes were not undone.");
  await photograph(page, "changes-undone", { isWhole: true });
});

test("each of 500 steps can be read, and its text stays text", { timeout: 120_000 }, async () => {
  const { page, see, apply, row, press } = await atDesk(POLICY.replace("[risky, destructive]", "[write]"));
  await apply({
    title: MARKUP,
    steps: Array.from({ length: 500 }, (_, n) => comment(1, `${MARKUP}\u202E ${n + 1} ${"long ".repeat(40)}END`)),
  });
  await see("500 steps");
  await row(500).getByRole("button", { name: "Strike out" }).click();
  await ready(page, "Approve 499 of 500 steps");
  await press("Open all");
  await row(499)
    .getByRole("group", { name: "Change", exact: true })
    .getByText(/U\+202E 499 .*END/)
    .waitFor();
  expect(await page.getByRole("group", { name: "Change", exact: true }).count()).toBe(500);
  expect(await page.locator("main img").count()).toBe(0);
});

test("an undo needs a reviewer's key, runs only as it was shown, and is logged as theirs", async () => {
  const { page, see, github, apply, press, person, hubward } = await atDesk(POLICY.replace("review_required", "allow"));
  const branches = ["one", "two"].map((branch) => step("create_branch", { branch }));
  await apply({ steps: branches, confirm: true });
  const key = (await person("keys", "add", "mona", "--role", "reviewer")).stdout.trim();
  await page.getByRole("link", { name: "Changes" }).click();
  await see("needs a reviewer's key");
  await page.getByLabel("Reviewer key").fill(key);
  await press("Sign in");
  await press("Undo…");
  await ready(page, "Confirm 2 writes");

  await github("PUT /contents/new.md", { branch: "one", message: "Mine", content: "" });
  await press("Confirm 2 writes");
  await see("nothing was undone");
  expect((await github("GET /branches/two")).name).toBe("two");
  await press("Undo…");
  await press("Confirm 1 write");
  await see("What it undoes");
  expect([(await github("GET /branches/one")).name, (await github("GET /branches/two")).name]).toEqual([
    "one",
    undefined,
  ]);
  const lines = JSON.parse((await hubward("audit", "--tool", "delete_branch", "--result", "written", "--json")).stdout);
  expect(lines).toMatchObject([{ caller: "reviewer:mona" }]);
});

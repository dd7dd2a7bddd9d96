import { recordsIn } from "@hubward/proxy";
import { memoryStore } from "@hubward/store";
import { expect, test } from "vitest";
import { useDesks } from "./desk.ts";
import { photograph, ready, stopClock, submit } from "./harness.ts";

const { open, sitDown } = await useDesks();

const POLICY = `version: hubward-policy/v1
rules:
  - { name: changes, tools: [add_issue_comment, merge_pull_request], policy_input_mode: review_required }
`;

/** A comment, which is open, and a merge wait. The page's clock can be moved on. */
async function twoCalls() {
  const desk = await sitDown(POLICY);
  const { page, call, dashboard } = desk;
  await page.clock.install();
  const comment = (await call("add_issue_comment", { issue_number: 1, body: "No." })).error.approval_id;
  const merge = (await call("merge_pull_request", { pullNumber: 16, merge_method: "squash" })).error.approval_id;
  await page.locator(`aside a[href$="${merge}"]`).waitFor();
  await ready(page, "Approve");
  const [sent, visited] = [[], []];
  page.on("request", (request) => request.method() === "POST" && sent.push(request.url().split("/").at(-1)));
  page.on("framenavigated", (frame) => visited.push(frame.url()));
  /** Another reviewer, in a browser of their own. */
  async function elsewhere(id, name) {
    const other = await open(`${dashboard}#reviews/${id}`);
    await other.getByRole("button", { name }).click();
    await other.getByText("Reviewed by").waitFor();
  }
  async function expectNothingHappened() {
    await page.clock.runFor(2500);
    expect({ sent, visited }).toEqual({ sent: [], visited: [] });
  }
  return { ...desk, comment, merge, sent, elsewhere, expectNothingHappened };
}

test("a reason stays in its field when another reviewer denies the call", async () => {
  const { page, see, comment, elsewhere, expectNothingHappened } = await twoCalls();
  await page.keyboard.press("d");
  await page.keyboard.type("Too blunt, ple");
  await elsewhere(comment, "Deny");
  await see(/operator:.* denied this call/);
  await page.keyboard.type("ase ask a maintainer first\n");
  await page.keyboard.press("Control+Enter");
  await expectNothingHappened();
  expect(await page.getByLabel("Reason").inputValue()).toBe("Too blunt, please ask a maintainer first");
  await photograph(page, "overtaken");
});

const PROSE = [
  "That is wrong",
  "a bad idea\n",
  "just ask a maintainer\n",
  "do not\tmerge this \tor that \n",
  "2 things look ok",
  "ok\t\n\t\n\t \t\n",
];

test("no prose decides a call or opens another, wherever the focus is", async () => {
  const { page, merge, expectNothingHappened } = await twoCalls();
  await stopClock(page);
  const places = [
    page.getByRole("button", { name: "Approve" }),
    page.getByRole("button", { name: "Deny" }),
    page.getByLabel("Reason"),
    page.locator(`aside a[href$="${merge}"]`),
  ];
  for (const place of [undefined, ...places]) {
    for (const text of PROSE) {
      await page.getByRole("heading", { level: 1 }).click();
      await place?.focus();
      await page.keyboard.type(text);
      await expectNothingHappened();
    }
  }

  // A message meant for another window, with the keys that would send it there.
  await page.getByRole("heading", { level: 1 }).click();
  await page.keyboard.type("a quick question");
  await page.keyboard.press("Control+Enter");
  await expectNothingHappened();
});

test("nor does Enter or Space alone, a held key, a paste or an input method", async () => {
  const { page, expectNothingHappened } = await twoCalls();
  const { keyboard } = page;
  await stopClock(page);
  for (const key of ["a", "Enter", "Space", "Shift+Tab", "Enter", "Space"]) await keyboard.press(key);

  await page.getByRole("heading", { level: 1 }).click();
  for (const key of ["j", "j", "j"]) await keyboard.down(key);
  await keyboard.up("j");
  await expectNothingHappened();

  await keyboard.down("Enter");
  await keyboard.press("a");
  await keyboard.down("Control");
  await keyboard.down("Enter");
  for (const key of ["Enter", "Control"]) await keyboard.up(key);

  await keyboard.press("d");
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("one\na \n"));
  await keyboard.press("Control+v");
  expect(await page.getByLabel("Reason").inputValue()).toContain("one a");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "だめ", selectionStart: 2, selectionEnd: 2 });
  await keyboard.press("Control+Enter");
  await expectNothingHappened();
});

test("a double click decides once, and a click that was aimed at another call not at all", async () => {
  const { page, see, comment, merge, sent } = await twoCalls();
  const approve = page.getByRole("button", { name: "Approve" });
  await approve.dblclick();
  await see("approved this call");
  await ready(page, "Take back");
  await page.getByRole("button", { name: "Take back" }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await page.getByRole("alert").count()).toBe(0);

  await stopClock(page);
  await page.evaluate((id) => location.assign(`#reviews/${id}`), merge);
  await page.getByRole("heading", { name: "#16" }).waitFor();
  await approve.click({ force: true });
  await page.clock.resume();
  await ready(page, "Approve");
  expect(sent).toEqual([comment]);
  await approve.click();
  await see("approved this call");
  expect(sent).toEqual([comment, merge]);
});

test("a key in the reason is not sent", async () => {
  const { page, see, comment, sent, expectNothingHappened } = await twoCalls();
  // Of another store, since this one's first operator's key would sign the terminal out.
  const { keys } = recordsIn(memoryStore());
  const key = await keys.add({ name: "other-agent", role: "caller" });
  const operatorKey = await keys.add({ name: "maintainer", role: "operator" });
  for (const reason of [operatorKey, `Use “${key}”.`]) {
    await page.getByLabel("Reason").fill(reason);
    await see("The reason holds a key");
    await page.keyboard.press("Control+Enter");
    for (const name of ["Deny", "Approve"]) await page.getByRole("button", { name }).click({ force: true });
    await expectNothingHappened();
  }
  await page.getByLabel("Reason").fill("Set HUBWARD_REVIEWER_KEY first");
  await submit(page, "Deny");
  await expect.poll(() => sent).toEqual([comment]);
});

import { expect, test } from "vitest";
import { useDesks } from "./desk.ts";
import { photograph, ready, stopClock, submit } from "./harness.ts";

const { sitDown } = await useDesks();

const POLICY = `version: hubward-policy/v1
rules:
  - { name: changes, tools: add_issue_comment, policy_input_mode: review_required }
`;
const lines = (count, word) => Array.from({ length: count }, (_, index) => `${word} ${index + 1}\n`).join("");

async function reviewing() {
  const desk = await sitDown(POLICY);
  const { page, call } = desk;
  return {
    ...desk,
    queue: async (body) => (await call("add_issue_comment", { issue_number: 1, body })).error.approval_id,
    go: (id) => page.evaluate((hash) => location.assign(hash), `#reviews/${id}`),
    shows: (text) => page.getByRole("group", { name: "Change" }).getByText(text).first().waitFor(),
  };
}

/** Whether a reader who has scrolled to this element sees it, with nothing over it. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, bottom } = [...element.getClientRects()].at(-1);
    return element.contains(document.elementFromPoint(left + 2, bottom - 4));
  });

test("an address opens the call that it names, or none", async () => {
  const { page, see, queue, go, shows } = await reviewing();
  await queue("The first");
  await shows("The first");
  await go("0123456789ab");
  await see("No such call");
  const second = await queue("The second");
  await expect.poll(() => page.title(), { timeout: 10_000 }).toBe("(2) Hubward");
  expect(page.url()).toMatch(/#reviews\/0123456789ab$/);
  expect(await page.getByRole("main").getByRole("button").count()).toBe(0);
  await photograph(page, "unknown");

  // The list is held back, as it is for up to a second after a call is queued.
  await page.route("**/api/overview", () => {});
  const third = await queue("The third");
  await go(third);
  await shows("The third");
  await go(second);
  await shows("The second");
});

test("a call opens at its top, also on a phone and after Back", async () => {
  const { page, queue, row, shows } = await reviewing();
  const ids = [];
  for (let count = 0; count < 14; count++) ids.push(await queue(lines(150, `Comment ${count}, line`)));
  async function expectTop(count, move) {
    await page.evaluate(() => scrollTo(0, 2000));
    await move();
    await shows(`Comment ${count}, line 1`);
    await ready(page, "Approve");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  }
  await row(ids[13]).waitFor();
  await expectTop(1, () => page.keyboard.press("j"));
  await expectTop(13, () => page.keyboard.type("j".repeat(12)));
  expect(await isInSight(row(ids[13]).locator("code"))).toBe(true);
  await photograph(page, "long-queue");
  await expectTop(12, () => row(ids[12]).click());
  await expectTop(13, () => page.goBack());
  await page.setViewportSize({ width: 390, height: 800 });
  await page.getByRole("link", { name: "All reviews" }).click();
  await expectTop(9, () => row(ids[9]).click());
  expect(await isInSight(page.getByRole("heading", { level: 1 }).locator("bdi"))).toBe(true);
  await photograph(page, "phone");
});

test("j goes from a decided call to the next that waits, and a row that has just moved takes no click", async () => {
  const { page, see, queue, go, row, shows } = await reviewing();
  await page.clock.install();
  const [, second, third, fourth] = [await queue("One"), await queue("Two"), await queue("Three"), await queue("Four")];
  await row(fourth).waitFor();
  await go(second);
  await shows("Two");
  await page.keyboard.press("a");
  await submit(page, "Approve");
  await see("approved this call");
  await page.keyboard.press("j");
  await shows("Three");

  await ready(page, "Deny");
  await stopClock(page);
  const aim = await row(third).boundingBox();
  await page.getByRole("button", { name: "Deny" }).click();
  await expect
    .poll(
      async () => {
        await page.clock.runFor(20);
        return (await row(fourth).boundingBox()).y;
      },
      { timeout: 10_000 },
    )
    .toBe(aim.y);
  await page.mouse.click(aim.x + 20, aim.y + 20);
  expect(await page.evaluate(() => location.hash)).toBe(`#/reviews/${third}`);
  await page.clock.resume();
  await row(fourth).click();
  await shows("Four");
});

test("every part of a very large preview can be read", async () => {
  const { page, see, queue } = await reviewing();
  const diff = `@@ -1 +1,20000 @@\n${lines(20_000, "+new line")}-the removed line\n`;
  const content = lines(20_000, "new line");
  const nested = Array.from({ length: 40 }).reduce((inner) => ({ inner }), "the deepest value");
  await page.route("**/api/approvals/*", async (route) => {
    if (route.request().method() === "POST") return route.continue();
    const json = await (await route.fetch()).json();
    Object.assign(json.arguments, { content, nested });
    Object.assign(json.preview, {
      change: { diff, after: { body: `${"wide".repeat(5000)} the end of after` }, mode: "an unknown change" },
      warnings: [...lines(30, "Warning").split("\n", 30), `${"w".repeat(500)} the last warning`],
      related: lines(300, "Related")
        .split("\n", 300)
        .map((title) => ({ title })),
      note: "an unknown member",
    });
    return route.fulfill({ json });
  });
  await queue("Large");
  await see("the removed line");
  expect(
    await page.locator(".diff .row bdi").evaluateAll((all) => all.map((one) => `${one.textContent}\n`).join("")),
  ).toBe(diff);
  expect(await page.locator(".raw .block").textContent()).toBe(content);

  await page.getByText("Raw arguments").click();
  const texts = ["Warning 30", "the last warning", "the end of after", "the deepest value", "Related 300"];
  for (const text of [...texts, "an unknown change", "an unknown member", "the removed line"]) {
    // The browser's own search, as Ctrl+F is.
    const isFound = await page.evaluate((wanted) => window.find(wanted, true, false, true), text);
    expect(isFound, text).toBe(true);
    const isSeen = () =>
      page.evaluate(() => {
        const range = getSelection().getRangeAt(0);
        const element = range.endContainer.parentElement;
        element.scrollIntoView({ block: "center", inline: "center" });
        scrollBy(0, range.getBoundingClientRect().bottom - innerHeight / 2);
        const { right, bottom } = [...range.getClientRects()].at(-1);
        return element.contains(document.elementFromPoint(right - 2, bottom - 4));
      });
    await expect.poll(isSeen, { message: text, timeout: 10_000 }).toBe(true);
  }
  await photograph(page, "large");
  await page.keyboard.press("d");
  await page.keyboard.type("Too large");
  await submit(page, "Deny");
  await page.locator("footer").getByText("denied this call").waitFor();
});

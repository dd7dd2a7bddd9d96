import { expect, test } from "vitest";
import { useBrowser } from "./harness.ts";

const { sitDown } = useBrowser();

const POLICY = `version: hubward-policy/v1
rules:
  - { name: changes, tools: push_files, policy_input_mode: review_required }
`;

test("a line removed at the end of a long commit is on the page and in `approvals show`", async () => {
  const { page, call, hubward } = await sitDown(POLICY);
  const push = async (word, ending) => {
    const text = Array.from({ length: 100 }, (_, line) => `${word.repeat(15)} ${line}\n`).join("");
    const files = ["a", "b", "c"].map((path) => ({ path, content: text + (path === "c" ? ending : "") }));
    return (await call("push_files", { branch: "main", bypass_rules: true, message: word, files })).error.approval_id;
  };
  const first = await push("old ", "require_review = true\n");
  await page.getByRole("button", { name: "Approve" }).click();
  await page.getByText("approved this call").waitFor();
  expect(await call("resume_approval", { approval_id: first, owner: undefined, repo: undefined })).toMatchObject({
    written: true,
  });

  const second = await push("new ", "");
  await page.locator(`aside a[href$="${second}"]`).click();
  await expect
    .poll(() => page.locator(".removed").allTextContents(), { timeout: 10_000 })
    .toContain("-require_review = true");
  expect((await hubward("approvals", "show", second)).stdout).toContain("-require_review = true");
});

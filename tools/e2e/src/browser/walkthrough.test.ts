import { test } from "vitest";
import { walkThrough } from "../records/walkthrough.ts";
import { useBrowser } from "./harness.ts";

const { open } = useBrowser();

test("the walkthrough holds in a browser", () =>
  walkThrough(async (dashboard) => {
    const page = await open(`${dashboard}#activity`);
    return {
      activity: () => page.locator("summary").allInnerTexts(),
      async approve() {
        await page.getByRole("link", { name: "Reviews" }).click();
        await page.getByRole("group", { name: "Change" }).getByText("Thanks, we can reproduce this.").waitFor();
        await page.getByRole("button", { name: "Approve" }).click();
        await page.getByText("It runs, once, when the agent asks again.").waitFor();
      },
    };
  }));

import { join } from "node:path";
import { compose } from "@hubward/compose";
import { view } from "@hubward/dashboard/view";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { comment, FIX_A_TYPO, step } from "../changes/steps.ts";
import { useHub } from "../harness/hub.ts";
import { photograph, useBrowser } from "./harness.ts";

const { open } = useBrowser();
const hub = await useHub({
  showsApps: true,
  compose: (service, keeper) => compose(service, keeper, { loadView: async () => view }),
});

/** What the specification has a host enforce for a view that declares no origins. */
const CSP =
  "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; connect-src 'none'";

async function atHost() {
  const page = await open("about:blank");
  const entryPoints = [join(import.meta.dirname, "app-host.mjs")];
  await page.addScriptTag({ content: (await build({ entryPoints, bundle: true, write: false })).outputFiles[0].text });
  const { tools } = await hub.sdk.listTools();
  async function call(name, args) {
    const uri = tools.find((tool) => tool.name === name)._meta.ui.resourceUri;
    const [{ text }] = (await hub.sdk.readResource({ uri })).contents;
    const html = text.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${CSP}"><title>`);
    const result = await hub.sdk.callTool({ name, arguments: args });
    await page.evaluate((given) => window.show(...given), [html, result]);
    const answer = JSON.parse(result.content[0].text);
    return answer.error ?? answer;
  }
  return { page, call, frame: page.frameLocator("iframe") };
}

test("a host shows a set's preview, its result and its undo, and the view calls nothing", async () => {
  const { page, call, frame } = await atHost();
  const steps = [...FIX_A_TYPO, step("create_branch", { branch: "next" }), comment(1, "<img src=x>\u202E")];
  const { change_set } = await call("apply_changes", { title: "Fix the typo", steps });
  await frame.getByText("Nothing has been written.").waitFor();
  await frame.getByRole("group", { name: "Diff" }).getByText("+Fixed").waitFor();
  await photograph(page, "view", { isWhole: true });
  await frame.getByRole("button", { name: "Open all" }).click();
  await frame.getByText("<img src=x>U+202E").first().waitFor();
  for (const button of await frame.getByRole("button").all()) await button.click();
  expect([await page.evaluate(() => window.asked), hub.mutations()]).toEqual([[], []]);

  await call("apply_changes", { change_set, confirm: true });
  await frame.getByText("9 done").waitFor();
  await photograph(page, "view-result", { isWhole: true });
  await frame.getByRole("listitem", { name: "Step 3" }).getByRole("link").click();
  await expect
    .poll(() => page.evaluate(() => window.asked))
    .toEqual([{ url: expect.stringContaining("/acme/app/pull/") }]);

  await call("undo_changes", { change_set, confirm: false });
  await frame.getByRole("region", { name: "Not undone" }).getByText("Step merge").waitFor();
});

test("an error that has no set is shown as it is", async () => {
  const { call, frame } = await atHost();
  await call("undo_changes", { change_set: "000000000000" });
  await frame.getByText("You have no change set").waitFor();
});

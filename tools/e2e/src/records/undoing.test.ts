import { join } from "node:path";
import { startSandbox } from "@hubward/sandbox";
import { openStore } from "@hubward/store";
import { expect, onTestFinished, test } from "vitest";
import { start, TERMINAL } from "../cli/command.ts";
import { APP, useHub } from "../harness/hub.ts";
import { scratch } from "./scratch.ts";

const hub = await useHub();

test("the dashboard undoes nothing without a person, a token or the host that was written to", async () => {
  const file = join(scratch(), "hubward.db");
  const [store, other] = await Promise.all([openStore(file), startSandbox()]);
  for (const opened of [store, other]) onTestFinished(() => opened.close());
  const { change_set } = await (await hub.connect({ store })).write("create_branch", { ...APP, branch: "one" });

  async function preview({ url }, env) {
    const running = start(["dashboard", "--store", file, "--gh-host", url], env);
    const [address] = /http:\S+/.exec(await running.printed(/Ctrl\+C/));
    return (await fetch(`${address}api/changes/${String(change_set)}/undo-preview`, { method: "POST" })).json();
  }
  const [own, others] = [hub.sandbox, other].map(({ token }) => ({ GITHUB_PERSONAL_ACCESS_TOKEN: token }));
  const before = hub.mutations().length;
  expect(
    await Promise.all([
      preview(hub.sandbox, own),
      preview(hub.sandbox, TERMINAL),
      preview(other, { ...others, ...TERMINAL }),
      preview(hub.sandbox, { ...own, ...TERMINAL, HUBWARD_CONFIRM: "none" }),
    ]),
  ).toMatchObject([
    { error: expect.stringContaining("needs a reviewer's key") },
    { error: expect.stringContaining("has no token") },
    { error: expect.stringContaining("Name that host with --gh-host") },
    { steps: [{ tool: "delete_branch" }] },
  ]);
  expect(hub.mutations()).toHaveLength(before);
});

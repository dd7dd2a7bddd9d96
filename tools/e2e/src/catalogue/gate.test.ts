import { expect, test } from "vitest";
import { agentsFor, writeCases } from "../harness/examples.ts";
import { useHub } from "../harness/hub.ts";

const hub = await useHub();
let action;
const withoutUser = agentsFor(hub, {});
const withUser = agentsFor(hub, { user: () => ({ action }) });

function expectedEffect(name, args) {
  if (/delete|^(merge|enqueue)_|^enable_auto_merge/.test(name)) return name === "delete_file" ? "risky" : "destructive";
  const touchesCode =
    /_files?$|_branch$|^cherry_pick|run_workflow|rerun_|^(create|fork)_repository|^publish_|^assign_copilot|_gist$/;
  return touchesCode.test(name) || args.event === "APPROVE" || name === "withdraw_review" ? "risky" : "write";
}

test.for(writeCases)("$name writes only when it is confirmed", async ({ name, tool, facts, prepare }) => {
  const [plain, asking] = [await withoutUser(facts), await withUser(facts)];
  const args = await prepare(hub);

  const dryRun = await plain.call(tool, { ...args, confirm: false });
  expect(dryRun).toMatchObject({ written: false, reason: "preview", preview: { effect: expectedEffect(name, args) } });

  expect(await plain.fail(tool, args)).toMatchObject({ code: "confirmation_required", preview: dryRun.preview });

  // Where a person can be asked, the model's own `confirm: true` counts for nothing.
  action = "decline";
  expect(await asking.write(tool, args)).toMatchObject({ written: false, reason: "declined" });
  action = "cancel";
  expect(await asking.write(tool, args)).toMatchObject({ written: false, reason: "cancelled" });
  expect(hub.mutations()).toEqual([]);

  if (facts.requiresPerson) {
    expect(await plain.fail(tool, { ...args, confirm: true })).toMatchObject({ code: "confirmation_required" });
    expect(hub.mutations()).toEqual([]);
  } else {
    expect(await plain.write(tool, args)).toMatchObject({ written: true });
    expect(hub.mutations()).not.toEqual([]);
  }
});

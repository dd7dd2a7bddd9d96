import { expect, test } from "vitest";
import { guard } from "../harness/guard.ts";
import { useHub } from "../harness/hub.ts";
import { ALLOW_ALL, comment } from "./steps.ts";

const hub = await useHub();

const naming = (tool, rule) =>
  guard(hub.service(), { rules: [{ tools: [tool], policy_input_mode: "allow", ...rule }, ALLOW_ALL] });
const ONCE = { budget: { calls: 1, per_minutes: 60 } };

test("a budget on apply_changes counts sets, and not their previews or steps", async () => {
  const agent = await naming("apply_changes", ONCE);
  const { change_set } = await agent.call("apply_changes", { steps: [comment(1), comment(2)], confirm: false });
  expect(await agent.call("apply_changes", { change_set, confirm: true })).toMatchObject({ written: true });
  expect(await agent.fail("apply_changes", { steps: [comment(4)], confirm: true })).toMatchObject({
    code: "rate_limited",
  });
});

test("a budget on run_script counts scripts", async () => {
  const agent = await naming("run_script", ONCE);
  expect(await agent.call("run_script", { script: "return 1" })).toMatchObject({ result: 1 });
  expect(await agent.fail("run_script", { script: "return 2" })).toMatchObject({ code: "rate_limited" });
});

test("a result limit on run_script holds", async () => {
  const agent = await naming("run_script", { result_limits: { max_result_bytes: 2000 } });
  expect((await agent.fail("run_script", { script: 'return "x".repeat(3000)' })).message).toContain("2000");
});

test("an argument rule on apply_changes holds", async () => {
  const agent = await naming("apply_changes", { argument_rules: [{ field: "steps", max_items: 1 }] });
  expect(await agent.fail("apply_changes", { steps: [comment(1), comment(2)], confirm: true })).toMatchObject({
    code: "argument_rejected",
  });
});

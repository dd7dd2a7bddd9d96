import { expect, onTestFinished, test, vi } from "vitest";
import { callToTheEnd } from "./long-sets.ts";

const waits = vi.hoisted(() => []);
vi.mock("node:timers/promises", () => ({ setTimeout: async (milliseconds) => waits.push(milliseconds) }));

const PENDING = { written: true, change_set: "abcdef", steps: [], hint: "Go on." };
const DONE = { written: true, change_set: "abcdef", steps: [] };

async function callsFor(answers, args = { steps: [], confirm: true }) {
  const warned = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => warned.mockRestore());
  waits.length = 0;
  const calls = [];
  async function callTool(_name, given) {
    const value = answers[calls.push(given) - 1];
    return { isError: "error" in value, content: [{ type: "text", text: JSON.stringify(value) }] };
  }
  await callToTheEnd({ callTool }, "apply_changes", args);
  return calls;
}

test("it goes on by the set's id while steps are pending, and waits as long as it is told", async () => {
  const calls = await callsFor([PENDING, { ...PENDING, retry_after_seconds: 90 }, DONE]);
  expect(calls.slice(1)).toEqual(Array(2).fill({ change_set: "abcdef", confirm: true }));
  expect(waits).toEqual([0, 90_000]);
});

test("it stops at a failed step, at a dry run, and when waiting does not help", async () => {
  expect(await callsFor([{ ...PENDING, failed: [{}] }])).toHaveLength(1);
  expect(await callsFor([PENDING], { change_set: "abcdef", confirm: false })).toHaveLength(1);
  expect(await callsFor(Array(9).fill({ error: { retry_after_seconds: 60 } }))).toHaveLength(4);
});

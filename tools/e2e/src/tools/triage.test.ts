import { expect, onTestFinished, test, vi } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();

const LABELS = "/repos/{owner}/{repo}/issues/{issue_number}/labels";
const triage = (...issues) => ({ ...APP, issues });
const labelled = (...numbers) => triage(...numbers.map((issue_number) => ({ issue_number, add_labels: ["wontfix"] })));
const outcomesOf = ({ items }) => items.map(({ outcome }) => outcome);
const on = (number) => ({ route: LABELS, when: ({ path }) => path.includes(`/issues/${number}/`) });

test("asks once, showing each issue and its change, and gives each one's outcome", async () => {
  const questions = [];
  const agent = await hub.connect({
    user: ({ message }) => (questions.push(message), { action: "accept", content: {} }),
  });
  const result = await agent.call(
    "triage_issues",
    triage(
      { issue_number: 12, add_labels: ["bug"], add_assignees: ["contributor"] },
      { issue_number: 7, remove_labels: ["question"], duplicate_of: 12 },
      { issue_number: 1, add_labels: ["bug"] },
      { issue_number: 999, close: "completed" },
      { issue_number: 16, close: "completed" },
    ),
  );
  expect(questions).toHaveLength(1);
  for (const part of [
    "Triage issues with 3 steps",
    "title: Can discount codes be combined?",
    "labels: (none) -> bug",
    "state: open -> closed",
    "#999: left out",
  ])
    expect(questions[0]).toContain(part);
  expect(result.items).toMatchObject([
    { number: 12, outcome: "updated", labels: ["bug"], assignees: ["contributor"] },
    { number: 7, outcome: "updated", state: "closed", state_reason: "duplicate" },
    { number: 1, outcome: "unchanged" },
    { number: 999, outcome: "failed", error: { code: "not_found" } },
    {
      number: 16,
      outcome: "failed",
      error: { code: "invalid_arguments", message: expect.stringContaining("pull request") },
    },
  ]);
  expect(await hub.github("GET /repos/acme/app/issues/7")).toMatchObject({ state: "closed", labels: [] });
});

test("takes 50 issues with an uncut preview, writes one after another, and refuses 51", async () => {
  const numbers = [];
  for (let count = 0; count < 50; count++)
    numbers.push(
      (await hub.github("POST /repos/acme/app/issues", { title: "A title of an ordinary length. ".repeat(3) })).number,
    );
  const { preview, warnings } = await hub.call("triage_issues", { ...labelled(...numbers), confirm: false });
  expect([preview.related.length, Object.keys(preview.change.after).length, warnings]).toEqual([50, 50, undefined]);

  let mostAtOnce = 0;
  const unanswered = () => hub.mutations().filter(({ status }) => status === undefined).length;
  hub.sandbox.inject({
    route: LABELS,
    delay: 1,
    when: () => Boolean((mostAtOnce = Math.max(mostAtOnce, unanswered()))),
  });
  expect(outcomesOf(await hub.write("triage_issues", labelled(...numbers)))).toEqual(numbers.map(() => "updated"));
  expect(mostAtOnce).toBe(1);
  expect((await hub.fail("triage_issues", labelled(...numbers, 1))).message).toContain("50");
});

test("goes on after one issue is refused", async () => {
  hub.sandbox.inject({ ...on(1), status: 403 });
  hub.sandbox.inject({ ...on(7), status: 403 });
  const args = labelled(1, 6, 7);
  args.issues[2].close = "completed";
  const result = await hub.write("triage_issues", args);
  expect(outcomesOf(result)).toEqual(["failed", "updated", "partial"]);
  expect(result.failed.map(({ step }) => step)).toEqual(["#1", "#7"]);
});

test.for([
  [{ status: 429, headers: { "retry-after": "600" } }, "skipped"],
  [{ connection: "reset" }, "unknown"],
])("stops after %j", async ([fault, outcome]) => {
  // A server remembers a rate limit, so this one is not shared.
  const agent = await hub.connect();
  hub.sandbox.inject({ ...on(6), ...fault });
  expect(outcomesOf(await agent.write("triage_issues", labelled(1, 6, 7)))).toEqual(["updated", outcome, "skipped"]);
  expect(hub.mutations()).toHaveLength(2);
});

test("fails as a whole when nothing landed or nothing was found", async () => {
  const outsider = await hub.connect({ as: "outsider" });
  expect(await outsider.fail("triage_issues", { ...labelled(1, 6), confirm: true })).toMatchObject({
    code: "forbidden",
  });
  expect(await hub.fail("triage_issues", labelled(998, 999))).toMatchObject({ code: "not_found" });
  expect((await hub.fail("triage_issues", labelled(1, 2, "#1"))).message).toContain("#1 is in `issues` twice");
});

test("is stale when an issue has moved since the preview", async () => {
  const args = triage({ issue_number: 6, close: "not_planned" }, { issue_number: 7, close: "not_planned" });
  await hub.call("triage_issues", { ...args, confirm: false });
  await hub.github("PATCH /repos/acme/app/issues/7", { state: "closed" });
  expect(await hub.fail("triage_issues", { ...args, confirm: true })).toMatchObject({
    code: "stale",
    message: expect.stringContaining("#7"),
  });
  expect(hub.mutations()).toEqual([]);
});

test("answers before a host would give up, and a repeat does the rest without a new consent", async () => {
  const now = performance.now.bind(performance);
  onTestFinished(() => void vi.restoreAllMocks());
  const takeLong = () => vi.spyOn(performance, "now").mockImplementation(() => now() + 41_000);
  hub.sandbox.inject({ route: LABELS, times: 1, when: () => Boolean(takeLong()) });
  const first = await hub.write("triage_issues", labelled(1, 2, 4));
  expect([outcomesOf(first), first.hint]).toEqual([
    ["updated", "pending", "pending"],
    expect.stringContaining("repeat this call"),
  ]);
  expect(outcomesOf(await hub.call("triage_issues", labelled(1, 2, 4)))).toEqual(["updated", "updated", "updated"]);
});

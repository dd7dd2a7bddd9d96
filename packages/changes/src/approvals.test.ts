import { auditEventSchema, checkDocument } from "@hubward/core/formats";
import { memoryStore } from "@hubward/store";
import { expect, test } from "vitest";
import { Approvals, Audit, DAY_MS, enqueue, Journal, Write } from "./index.ts";

const TOKEN = `ghp_${"a1".repeat(18)}`;
const INTENT = {
  keeper: "proxy",
  server: "github.com",
  caller: "bot",
  steps: [{ tool: "add_issue_comment", arguments: { body: "Hello" } }],
  digest: "d1",
  targetKey: "t1",
  effect: "write",
};
const START = { reason: "Approved.", pins: {}, baseline: {} };

function open() {
  const clock = { now: 0 };
  const store = memoryStore(() => clock.now);
  const journal = new Journal(store, expect.unreachable);
  const queue = (intent = {}, lifetimeMs?) =>
    enqueue(journal, { intent: { ...INTENT, ...intent }, pins: {} }, { reason: "Reviewed.", lifetimeMs });
  async function withWrite(work, intent = {}) {
    const write = await Write.open(journal, { ...INTENT, ...intent });
    return Promise.resolve(work(write)).finally(() => write.close());
  }
  return { store, clock, journal, queue, withWrite, approvals: new Approvals(store) };
}

test("a queued call is no other caller's, server's, keeper's or call's", async () => {
  const { queue, withWrite } = open();
  const { id } = await queue();
  expect(await withWrite((write) => write.standing.id)).toBe(id);
  for (const other of [{ caller: "other" }, { server: "other" }, { keeper: "server" }, { digest: "d2" }])
    expect(await withWrite((write) => write.standing, other)).toBeUndefined();
});

test("only an approved call begins, and only once", async () => {
  const { queue, withWrite, approvals } = open();
  const set = await queue();
  const begin = () => withWrite((write) => write.begin({ set, ...START }));
  await expect(begin()).rejects.toMatchObject({ code: "review_required" });
  await approvals.decide(set.id, "approved", "maintainer");
  const begun = await begin();
  await withWrite((write) => write.finish(begun, { state: "failed", outcome: { outcome: "error", written: false } }));
  await expect(begin()).rejects.toMatchObject({ code: "conflict" });
  await expect(approvals.decide(set.id, "denied", "maintainer")).rejects.toThrow("already spent");
});

test("nobody approves their own call; an approval can be taken back, but a denial stands", async () => {
  const { queue, withWrite, approvals } = open();
  const set = await queue();
  await expect(approvals.decide(set.id, "approved", "bot")).rejects.toThrow("someone else must approve");
  await approvals.decide(set.id, "approved", "maintainer");
  await approvals.decide(set.id, "denied", "maintainer", "Wrong issue");
  await expect(approvals.decide(set.id, "approved", "maintainer")).rejects.toThrow("already denied");
  await expect(withWrite((write) => write.begin({ set, ...START }))).rejects.toMatchObject({ code: "review_denied" });
  expect(await withWrite((write) => write.standing.decision.reason)).toBe("Wrong issue");
});

test("an approval expires, approved or not, and is forgotten after thirty days", async () => {
  const { queue, withWrite, approvals, clock } = open();
  const [approved, pending] = [await queue({}, 1000), await queue({ digest: "d2" }, 1000)];
  await approvals.decide(approved.id, "approved", "maintainer");
  clock.now = 1000;
  await expect(withWrite((write) => write.begin({ set: approved, ...START }))).rejects.toMatchObject({ code: "stale" });
  await expect(approvals.decide(pending.id, "approved", "maintainer")).rejects.toThrow("already expired");
  expect((await approvals.summaries()).map(({ state }) => state)).toEqual(["expired", "expired"]);
  clock.now = 31 * DAY_MS;
  await queue({ digest: "d3" });
  expect([await approvals.get(pending.id), (await approvals.list()).length]).toEqual([undefined, 1]);
});

test("one caller cannot flood the queue", async () => {
  const { queue } = open();
  for (let n = 0; n < 100; n++) await queue({ digest: `${n}` });
  await expect(queue()).rejects.toMatchObject({ code: "rate_limited" });
  expect((await queue({ caller: "other" })).state).toBe("proposed");
});

test("a credential is kept only while its call waits, and never in a reason or the log", async () => {
  const { queue, approvals, store } = open();
  const { id } = await queue({ steps: [{ tool: "t", arguments: { body: TOKEN } }] });
  expect((await approvals.require(id)).arguments.body).toBe(TOKEN);
  await approvals.decide(id, "denied", "maintainer", `My key is hubward_reviewer_maintainer_${"0a".repeat(24)}`);
  const lines = [];
  for await (const text of new Audit(store, Date.now).texts()) lines.push(JSON.parse(text));
  expect(JSON.stringify([lines, await approvals.list(), await approvals.summaries()])).not.toMatch(
    /ghp_|0a0a0a0a0a0a0a/,
  );
  expect(lines.map(({ event }) => event.type)).toEqual(["decision", "review"]);
  for (const line of lines) await checkDocument(line, auditEventSchema, "line");
});

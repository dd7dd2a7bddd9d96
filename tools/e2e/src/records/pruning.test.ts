import { join } from "node:path";
import { Audit, DAY_MS } from "@hubward/changes";
import { auditEventSchema, checkDocument } from "@hubward/core/formats";
import { recordsIn, verifyChain } from "@hubward/proxy/records";
import { openStore } from "@hubward/store";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createSchema } from "../harness/postgres.ts";
import { scratch } from "./scratch.ts";

const POSTGRES = process.env.HUBWARD_TEST_POSTGRES;
const WRITE = {
  server: "s",
  caller: "bot",
  tool: "t",
  effect: "write",
  policy: "p",
  verdict: "allow",
  reason: "",
  dispatched: true,
};
const daysAgo = (days) => Date.now() - days * DAY_MS;

async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

describe.for([
  ["SQLite", () => join(scratch(), "hubward.db")],
  ...(POSTGRES ? [["PostgreSQL", () => createSchema(POSTGRES)]] : []),
])("pruning in %s", ([, create]) => {
  async function open(location) {
    const at = location ?? (await create());
    const store = await openStore(at);
    onTestFinished(() => store.close());
    const records = recordsIn(store);
    const logAt = (time, count = 1, event = { type: "decision", ...WRITE, caller: "old" }) =>
      store.transaction(async (transaction) => {
        const audit = new Audit(transaction, () => time);
        for (let line = 0; line < count; line++) await audit.append(event);
      });
    return { ...records, at, store, logAt, verify: (anchor) => verifyChain(records.audit.texts(), anchor) };
  }

  test("what is left verifies, and losing or altering any more of it shows", async () => {
    const { audit, pruning, logAt, verify } = await open();
    await logAt(daysAgo(30), 2);
    const early = (await verify()).head;
    await logAt(daysAgo(20));
    const lastPruned = (await verify()).head;
    await logAt(daysAgo(1), 3);
    expect(await pruning.prune(daysAgo(7), "operator:me")).toBe(3);

    const texts = await all(audit.texts());
    await checkDocument(JSON.parse(texts.at(-1)), auditEventSchema, "line");
    expect(JSON.parse(texts.at(-1))).toMatchObject({ number: 7, event: { by: "operator:me", pruned_through: 3 } });
    expect(await verify(lastPruned)).toMatchObject({ intact: true, lines: 4, pruned: 3 });
    expect((await verify(early)).problem).toMatch(/among the first 3, which were pruned/);
    for (const [tampered, problem] of [
      [texts.slice(1), /^Line 4 does not follow/],
      [texts.toSpliced(1, 1), /^Line 5 does not follow/],
      [texts.slice(0, -1), /^Line 1 does not follow/],
      [texts.with(0, texts[0].replace("old", "new")), /^The first line has been altered/],
      [
        texts.with(3, texts[3].replace('"pruned_through":3', '"pruned_through":4')).slice(1),
        /^Line 7 has been altered/,
      ],
    ])
      expect((await verifyChain(tampered)).problem).toMatch(problem);
  });

  test("does not hide that lines were removed before it, and says so if it is forced to", async () => {
    const { audit, pruning, logAt, verify } = await open();
    await logAt(daysAgo(30), 2);
    await logAt(daysAgo(20), 3);
    await pruning.prune(daysAgo(25), "me");
    await audit.trim(5);
    await expect(pruning.prune(daysAgo(7), "me")).rejects.toThrow(/^Line 3 does not follow.* would hide that/);
    expect([await audit.start(), (await verify()).intact]).toEqual([5, false]);
    await pruning.prune(daysAgo(7), "me", { force: true });
    expect((await audit.line(7)).event.reason).toMatch(/That part was broken\. Line 3 does not follow/);
    expect(await verify()).toMatchObject({ intact: true, pruned: 5 });
  });

  test("no newer line goes, though a replica's clock is behind, and the whole log can go twice", async () => {
    const { audit, pruning, logAt, verify } = await open();
    for (const days of [9, 1, 9]) await logAt(daysAgo(days));
    expect([await pruning.prune(daysAgo(7), "me"), await pruning.prune(daysAgo(7), "me")]).toEqual([1, 0]);
    expect(await audit.length()).toBe(4);
    for (const pruned of [4, 5]) {
      await pruning.prune(Date.now() + 1, "me");
      expect(await verify()).toMatchObject({ intact: true, lines: 1, pruned });
    }
  });

  test("two replicas prune beside traffic, in batches, and log it once", async () => {
    const one = await open();
    const other = await open(one.at);
    await one.logAt(daysAgo(30), 1100);
    const state = { isDone: false, sent: 0, starts: new Set() };
    const traffic = (async () => {
      while (!state.isDone) {
        await other.audit.decision(WRITE);
        state.sent += 1;
        state.starts.add(await other.audit.start());
        await new Promise(setImmediate);
      }
    })();
    await Promise.all([one, other].map(({ pruning }) => pruning.prune(daysAgo(7), "me")));
    state.isDone = true;
    await traffic;
    expect([...state.starts].some((start) => start > 1 && start < 1101)).toBe(true);
    expect(await one.verify()).toMatchObject({ intact: true, lines: state.sent + 1, pruned: 1100 });
  });

  test("an interrupted run leaves a log that verifies, tells a reader that it overtook, and is finished by the next", async () => {
    const { audit, pruning, logAt, verify, store } = await open();
    await logAt(daysAgo(30), 600);
    const reader = audit.texts();
    await reader.next();
    const stopping = new AbortController();
    const transaction = store.transaction.bind(store);
    vi.spyOn(store, "transaction").mockImplementation((...given) => (stopping.abort(), transaction(...given)));
    await expect(pruning.prune(daysAgo(7), "me", { signal: stopping.signal })).rejects.toThrow("aborted");
    expect(await verify()).toMatchObject({ intact: true, pruned: 500 });
    await expect(all(reader)).rejects.toThrow("pruned while it was being read");
    await pruning.prune(daysAgo(90), "me");
    expect(await verify()).toMatchObject({ intact: true, lines: 1, pruned: 600 });
  });

  test("a process that has been idle does not log into the pruned part", async () => {
    const idle = await open();
    const busy = await open(idle.at);
    await idle.audit.decision(WRITE);
    await busy.audit.decision(WRITE);
    await busy.pruning.prune(Date.now() + 1, "me");
    expect(await idle.audit.decision(WRITE)).toBe(4);
    expect(await busy.verify()).toMatchObject({ intact: true, lines: 2 });
  });

  test.for([true, false])("readers go on, with the index up to date: %s", async (isIndexed) => {
    const { audit, activity, keys, pruning, logAt, verify } = await open();
    await logAt(daysAgo(30), 1, { type: "change", by: "old", reason: "Revoked the reviewer key of maintainer." });
    await logAt(daysAgo(30), 150);
    const kept = await audit.decision(WRITE);
    if (isIndexed) await activity.index.catchUp();
    await pruning.prune(daysAgo(7), "me");
    // A write whose outcome was unknown is settled after its line has gone.
    await audit.outcome(2, { outcome: "ok", written: true });

    await expect(keys.reviewer(undefined)).rejects.toThrow("needs a reviewer's key");
    for (const filter of [{}, { since: 0 }])
      expect(await activity.find(filter, 9)).toMatchObject([
        { result: "changed" },
        { number: kept, result: "unknown" },
      ]);
    expect((await activity.listChoices()).callers).toEqual(["bot", "me"]);
    expect((await all(activity.lines())).map(({ line }) => line.number)).toEqual([152, 153, 154]);
    expect([await audit.length(), (await verify()).intact]).toEqual([154, true]);
  });

  test("retention keeps whole days, and replicas log it once", async () => {
    const one = await open();
    const other = await open(one.at);
    for (const days of [9, 8.01, 6.99]) await one.logAt(daysAgo(days));
    const errors = [];
    const running = [one, other].map(({ pruning }) => pruning.retain(7, (line) => errors.push(line)));
    await expect.poll(() => one.audit.start()).toBe(3);
    await Promise.all(running.map((retention) => retention.close()));
    expect([await one.verify(), errors]).toMatchObject([{ intact: true, lines: 2, pruned: 2 }, []]);
  });
});

import { auditEventSchema, checkDocument } from "@hubward/core/formats";
import { memoryStore } from "@hubward/store";
import { describe, expect, test } from "vitest";
import { recentActivity, recordsIn, verifyChain } from "./index.ts";

const WHO = {
  server: "github.com",
  caller: "bot",
  tool: "add_issue_comment",
  policy: "abc",
  rule: "comments",
  reason: "Reviewed.",
};
const CALL = { ...WHO, arguments: { body: "Hello" }, digest: "d1", pins: {} };

function open() {
  const clock = { now: 0 };
  const store = memoryStore(() => clock.now);
  return { ...recordsIn(store, () => clock.now), store, clock };
}

async function all<Item>(items: AsyncIterable<Item>) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

describe("approvals", () => {
  test("one call is queued once, and is no other caller's, server's or call's", async () => {
    const { approvals } = open();
    const [first, second] = await Promise.all([approvals.request(CALL), approvals.request(CALL)]);
    expect([second.id, (await approvals.list()).length]).toEqual([first.id, 1]);
    for (const other of [{ caller: "other" }, { server: "other" }, { digest: "d2" }]) {
      expect(await approvals.find({ ...CALL, ...other })).toBeUndefined();
    }
  });

  test("an approval is spent once, and the next such call needs its own", async () => {
    const { approvals } = open();
    const { id } = await approvals.request(CALL);
    expect(await approvals.spend(id)).toBe(false);
    await approvals.decide(id, "approved", "maintainer");
    expect((await Promise.all([approvals.spend(id), approvals.spend(id)])).toSorted()).toEqual([false, true]);
    await expect(approvals.decide(id, "denied", "maintainer")).rejects.toThrow("already spent");
    expect(await approvals.request(CALL)).toMatchObject({ state: "pending", id: expect.not.stringMatching(id) });
  });

  test("nobody approves their own call; an approval can be taken back, but a denial stands", async () => {
    const { approvals } = open();
    const { id } = await approvals.request(CALL);
    await expect(approvals.decide(id, "approved", "bot")).rejects.toThrow("someone else must approve");
    await approvals.decide(id, "approved", "maintainer");
    await approvals.decide(id, "denied", "maintainer", "Wrong issue");
    await expect(approvals.decide(id, "approved", "maintainer")).rejects.toThrow("already denied");
    expect([await approvals.spend(id), (await approvals.request(CALL)).review?.reason]).toEqual([false, "Wrong issue"]);
  });

  test("an approval expires, approved or not", async () => {
    const { approvals, clock } = open();
    const [approved, pending] = await Promise.all(
      ["a", "b"].map((digest) => approvals.request({ ...CALL, digest }, 1000)),
    );
    await approvals.decide(approved.id, "approved", "maintainer");
    clock.now = 1000;
    expect(await approvals.spend(approved.id)).toBe(false);
    await expect(approvals.decide(pending.id, "approved", "maintainer")).rejects.toThrow("already expired");
  });

  test("one caller cannot flood the queue", async () => {
    const { approvals } = open();
    for (let n = 0; n < 100; n++) await approvals.request({ ...CALL, digest: `${n}` });
    await expect(approvals.request(CALL)).rejects.toMatchObject({ code: "rate_limited" });
    expect((await approvals.request({ ...CALL, caller: "other" })).state).toBe("pending");
  });
});

describe("the audit log", () => {
  async function filled() {
    const records = open();
    const { audit, approvals, keys } = records;
    const allowed = await audit.decision({
      ...WHO,
      verdict: "allow",
      dispatched: true,
      arguments: { body: "x".repeat(300_000) },
    });
    await audit.decision({ ...WHO, caller: "other", verdict: "refuse", code: "tool_hidden", dispatched: false });
    await audit.outcome(allowed, { outcome: "error", code: "not_found", duration_ms: 3 });
    await approvals.decide((await approvals.request(CALL)).id, "approved", "maintainer");
    await keys.add({ name: "bot", role: "caller" });
    return { ...records, texts: await all(audit.texts()) };
  }

  test("every kind of line fits the schema, and huge arguments become a digest", async () => {
    const { texts } = await filled();
    for (const text of texts) await checkDocument(JSON.parse(text), auditEventSchema, "line");
    expect(JSON.parse(texts[0]).event).toMatchObject({ arguments_digest: expect.any(String) });
    expect(texts[0].length).toBeLessThan(1000);
  });

  test("a changed, removed or moved line breaks the chain, and an anchor shows a cut end", async () => {
    const { texts } = await filled();
    const whole = await verifyChain(texts);
    expect(whole).toMatchObject({ intact: true, lines: 5 });
    expect((await verifyChain(texts.with(1, texts[1].replace("refuse", "allow")))).problem).toBe(
      "Line 2 has been altered.",
    );
    expect((await verifyChain(texts.toSpliced(2, 1))).problem).toMatch(/^Line 3 does not follow/);
    expect((await verifyChain(texts.slice(1))).problem).toMatch(/^Line 1 does not follow/);
    expect((await verifyChain(texts.slice(0, -1), whole.head)).problem).toMatch(/cut short/);
  });

  test("activity joins a call to its outcome, newest first", async () => {
    const { audit } = await filled();
    const results = async (filter) =>
      (await recentActivity(audit, { limit: 9, ...filter })).map(({ result }) => result);
    expect(await results({})).toEqual(["changed", "approved", "refused", "failed"]);
    expect(await results({ caller: "bot", limit: 1 })).toEqual(["approved"]);
    expect(await results({ search: "TOOL_HIDDEN" })).toEqual(["refused"]);
  });
});

describe("keys", () => {
  test("a key is stored hashed, works in its own role only, and ends when revoked", async () => {
    const { keys, store, audit } = open();
    const secret = await keys.add({ name: "triage_bot", role: "caller", credential_variable: "BOT_TOKEN" });
    expect(JSON.stringify([await store.list("key"), await all(audit.texts())])).not.toContain(secret.slice(-48));
    expect(await keys.authenticate(secret, "caller")).toMatchObject({
      name: "triage_bot",
      credential_variable: "BOT_TOKEN",
    });
    expect(await keys.authenticate(secret.replace(/.{48}$/, "0".repeat(48)), "caller")).toBeUndefined();
    await keys.add({ name: "triage_bot", role: "reviewer" });
    expect(await keys.authenticate(secret, "reviewer")).toBeUndefined();
    await expect(keys.add({ name: "triage_bot", role: "caller" })).rejects.toThrow("already has");
    await keys.revoke("triage_bot", "caller");
    expect(await keys.authenticate(secret, "caller")).toBeUndefined();
  });

  test("once there is a reviewer, deciding needs a reviewer's key", async () => {
    const { keys } = open();
    expect(await keys.reviewer(undefined)).toMatch(/^operator:/);
    expect(await keys.reviewer(await keys.add({ name: "maintainer", role: "reviewer" }))).toBe("maintainer");
    await expect(keys.reviewer(undefined)).rejects.toThrow("needs a reviewer's key");
    await keys.revoke("maintainer", "reviewer");
    await expect(keys.approver(undefined, { atTerminal: true })).rejects.toThrow("needs a reviewer's key");
  });

  test("a reviewer of whom only the log knows keeps the store closed", async () => {
    const { keys, audit } = open();
    await audit.append({ type: "change", by: "operator:me", reason: "Revoked the reviewer key of maintainer." });
    await expect(keys.reviewer(undefined)).rejects.toThrow("needs a reviewer's key");
  });
});

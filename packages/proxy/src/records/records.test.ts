import { auditEventSchema, checkDocument } from "@hubward/core/formats";
import { memoryStore } from "@hubward/store";
import { describe, expect, test } from "vitest";
import { recordsIn, verifyChain } from "./index.ts";

const WHO = {
  server: "github.com",
  caller: "bot",
  tool: "add_issue_comment",
  policy: "abc",
  rule: "comments",
  reason: "Reviewed.",
};

function open() {
  const clock = { now: 0 };
  const store = memoryStore(() => clock.now);
  return { ...recordsIn(store), store, clock };
}

async function all<Item>(items: AsyncIterable<Item>) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

describe("the audit log", () => {
  async function filled() {
    const records = open();
    const { audit, keys } = records;
    const allowed = await audit.decision({
      ...WHO,
      verdict: "allow",
      dispatched: true,
      arguments: { body: "x".repeat(300_000) },
    });
    await audit.decision({ ...WHO, caller: "other", verdict: "refuse", code: "tool_hidden", dispatched: false });
    await audit.outcome(allowed, { outcome: "error", code: "not_found", duration_ms: 3 });
    const { rule: _rule, ...subject } = WHO;
    await audit.append({ type: "review", ...subject, approval: "a1", reviewer: "maintainer", verdict: "approved" });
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

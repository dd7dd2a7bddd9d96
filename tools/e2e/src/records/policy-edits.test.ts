import { renameSync, rmSync, writeFileSync } from "node:fs";
import { auditEventSchema, checkDocument } from "@hubward/core/formats";
import { createProxy, recordsIn } from "@hubward/proxy";
import { memoryStore } from "@hubward/store";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFile } from "../harness/guard.ts";

const TOKEN = `ghp_${"a1B2".repeat(9)}`;
const allowing = (tool) => `version: hubward-policy/v1\nrules:\n  - { tools: ${tool}, policy_input_mode: allow }\n`;

function save(file, text) {
  writeFileSync(`${file}.new`, text);
  renameSync(`${file}.new`, file);
}

function setUp() {
  const store = memoryStore();
  const log = [];
  async function start(policy, server = "one") {
    const options = { policy, server, store, version: "0", secrets: ["own-secret-value"], open: vi.fn() };
    const proxy = await createProxy({ ...options, log: (line) => log.push(line) });
    onTestFinished(() => proxy.close());
    return proxy;
  }
  async function edits() {
    const found = [];
    for await (const line of recordsIn(store).audit.events()) {
      await checkDocument(line, auditEventSchema, "line");
      found.push(line.event);
    }
    return found;
  }
  return { store, log, start, edits, file: scratchFile("policy.yaml", allowing("a")) };
}

test("each edit is one line, for any number of servers and replicas, whether it loads or not", async () => {
  const { start, edits, log, file } = setUp();
  const copy = scratchFile("policy.yaml", allowing("a"));
  const proxies = [await start(file), await start(file, "two"), await start(copy)];
  const texts = [`${allowing("b")}# ${TOKEN} own-secret-value\n`, "rules: [", allowing("a"), "rules: ["];
  for (const [index, text] of texts.entries()) {
    for (const path of [file, copy]) save(path, text);
    await expect.poll(() => log.length, { timeout: 10_000 }).toBe(3 * (index + 1));
  }
  await Promise.all(proxies.map((proxy) => proxy.close()));

  const logged = await edits();
  const broken = { reason: expect.stringMatching(/is broken: .*policy\.yaml:1/), text: "rules: [" };
  expect(logged).toMatchObject([
    { by: "file:policy.yaml", text: expect.stringContaining("tools: b"), previous_text: allowing("a") },
    broken,
    { text: allowing("a"), policy: expect.stringMatching(/^\w{12}$/) },
    broken,
  ]);
  expect(JSON.stringify(logged)).not.toMatch(/ghp_|own-secret/);
});

test("an edit while the proxy was down is logged at its start, also one that stops the start", async () => {
  const { start, edits, file } = setUp();
  const restart = async () => (await start(file)).close();
  await restart();
  await restart();
  await (await start(scratchFile("other.yaml", allowing("z")))).close();
  expect(await edits()).toEqual([]);
  save(file, allowing("b"));
  await Promise.all([restart(), restart()]);
  save(file, "rules: [");
  for (const attempt of [1, 2]) await expect(restart(), `${attempt}`).rejects.toThrow("policy.yaml");
  rmSync(file);
  await expect(restart()).rejects.toThrow("no such file");
  expect((await edits()).map(({ text }) => text)).toEqual([allowing("b"), "rules: [", undefined]);
});

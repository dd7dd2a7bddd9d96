import { writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { policyText } from "../harness/guard.ts";
import { notes } from "../proxy/notes.ts";
import { ALLOW, gateway } from "./gateway.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 10_000, interval: 20 });
const HIDE = { tools: "get_note", exposure: "hidden" };

test("an edit and its warnings are reported once, however many servers there are", async () => {
  const { file, log, names } = await gateway({ one: notes(), two: notes(), three: notes() });
  writeFileSync(file, policyText({ servers: [{ server_id: "retired" }], rules: [HIDE, ALLOW] }));
  await eventually(async () => expect((await names()).join()).not.toContain("get_note"));
  expect(log).toEqual([
    expect.stringMatching(/^Policy \w+ is now in force/),
    expect.stringContaining("names no server of the configuration"),
  ]);
});

test("an edit that one server cannot keep is in force for none", async () => {
  const { file, log, names, proxy } = await gateway({ one: notes(), two: notes() });
  const servers = [
    { server_id: "one", tools: [HIDE] },
    { server_id: "two", tools: [{ tools: "put_notes", exposure: "hidden" }] },
  ];
  writeFileSync(file, policyText({ servers, rules: [ALLOW] }));
  await eventually(() => expect(proxy.inspect().isPolicyBroken).toBe(true));
  expect(log).toEqual([expect.stringMatching(/^The policy in force is unchanged/)]);
  expect(await names()).toContain("one__get_note");
});

import { dirname, join } from "node:path";
import { recordsIn } from "@hubward/proxy";
import { memoryStore } from "@hubward/store";
import { expect, test, vi } from "vitest";
import { runHere } from "../cli/here.mjs";
import { scratchFile } from "../harness/guard.ts";

const HOUR = 3_600_000;
const at = (hours) => new Date(hours * HOUR).toISOString();

function setUp() {
  const clock = { hours: 0 };
  const store = memoryStore(() => clock.hours * HOUR);
  const { keys } = recordsIn(store);
  const working = (...secrets) =>
    Promise.all(secrets.map(async (one) => Boolean(await keys.authenticate(one, "caller"))));
  return { clock, store, keys, working };
}

test("a key ends at its time, and rotating gives it as long again", async () => {
  const { clock, keys, working } = setUp();
  const first = await keys.add({
    name: "ci",
    role: "caller",
    groups: ["bots"],
    servers: ["github"],
    expires_at: at(10),
  });
  clock.hours = 9;
  const second = await keys.rotate("ci", "caller", { overlapMs: 24 * HOUR });
  expect(await working(first, second)).toEqual([true, true]);
  expect(await keys.authenticate(second, "caller")).toMatchObject({
    groups: ["bots"],
    servers: ["github"],
    expires_at: at(19),
  });
  clock.hours = 10;
  expect(await working(first, second)).toEqual([false, true]);
  clock.hours = 19;
  expect([await working(second), await keys.list()]).toMatchObject([[false], [{ expired: true }]]);
  expect(await working(second, await keys.rotate("ci", "caller", { overlapMs: HOUR }))).toEqual([false, true]);
});

test("old secrets overlap for the time given, and none outlasts a rotation without overlap or a revocation", async () => {
  const { clock, keys, working } = setUp();
  const rotate = (hours) => keys.rotate("ci", "caller", { overlapMs: hours * HOUR });
  const secrets = [await keys.add({ name: "ci", role: "caller" }), await rotate(1), await rotate(5)];
  clock.hours = 2;
  expect(await working(...secrets)).toEqual([false, true, true]);
  secrets.push(await rotate(0));
  expect(await working(...secrets)).toEqual([false, false, false, true]);
  secrets.push(await rotate(5));
  expect(JSON.stringify(await keys.list())).not.toMatch(/[\da-f]{64}/);
  await keys.revoke("ci", "caller");
  expect(await working(...secrets)).not.toContain(true);
});

test("a key's last use costs one write a minute, and a wrong secret is no use of it", async () => {
  const { clock, store, keys, working } = setUp();
  const secret = await keys.add({ name: "ci", role: "caller" });
  const put = vi.spyOn(store, "put");
  await working(...Array.from({ length: 50 }, () => secret));
  clock.hours = 1;
  await working(secret);
  clock.hours = 2;
  await working(secret.replace(/.{48}$/, "0".repeat(48)));
  expect(put).toHaveBeenCalledTimes(2);
  expect(await keys.list()).toMatchObject([{ last_used_at: at(1) }]);
});

test("an operator is a reviewer too, so their key ends deciding without one", async () => {
  const { keys } = setUp();
  expect(await keys.reviewer(await keys.add({ name: "root", role: "operator" }))).toBe("root");
  await expect(keys.approver(undefined, { atTerminal: true })).rejects.toThrow("needs a reviewer's key");
});

test("the command gives a key its terms, lists them and rotates it", async () => {
  const env = { HUBWARD_STORE: join(dirname(scratchFile("empty", "")), "hubward.db") };
  const keys = (line) => runHere(["keys", ...line.split(" ")], env);
  const added = await keys("add ci --groups bots,builds --servers github --expires 90d");
  const [rotated, idle, months, operator] = await Promise.all(
    [
      "rotate ci --overlap 1h --json",
      "rotate ci --servers files",
      "add docs --expires 3",
      "add root --role operator",
    ].map(keys),
  );
  const { key, expires_at, overlap_until } = JSON.parse(rotated.stdout);
  const hoursTo = (time) => Math.round((Date.parse(time) - Date.now()) / HOUR);
  expect([hoursTo(expires_at), hoursTo(overlap_until)]).toEqual([90 * 24, 1]);
  expect(key).not.toBe(added.stdout.trim());
  expect([idle.stderr, months.stderr, operator.stderr].join("")).toMatch(/only for add.*such as 12h.*at a terminal/s);
  expect((await keys("list")).stdout).toMatch(/^NAME.*\nci +caller .*bots, builds +github *\n$/);
});

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { start } from "../cli/command.ts";
import { policyText, scratchFile } from "../harness/guard.ts";
import { scripted } from "./scripted.ts";

const ODD = [process.execPath, fileURLToPath(new URL("odd-server.mjs", import.meta.url))];
const OPEN = policyText({ rules: [{ tools: "*", policy_input_mode: "allow" }], server_requests: ["roots"] });

const line = (id, method, params) => `${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`;

/** The built proxy, with a host that has said hello, once it has answered. */
async function greeted(server, policy = scratchFile("policy.json", OPEN)) {
  const proxy = start(["proxy", "--policy", policy, ...server], { HUBWARD_STORE: join(dirname(policy), "hubward.db") });
  let stderr = "";
  proxy.child.stderr.on("data", (text) => (stderr += text));
  const hello = {
    protocolVersion: "2025-11-25",
    capabilities: { roots: {}, sampling: {} },
    clientInfo: { name: "host", version: "1" },
  };
  proxy.child.stdin.write(
    line(0, "initialize", hello) + line(undefined, "notifications/initialized") + line(1, "tools/list"),
  );
  await proxy.printed(/"id":1/);
  const heard = () => [...stderr.matchAll(/server: (.*)/g)].map(([, text]) => text.trim());
  await vi.waitFor(() => expect(heard().join()).toContain("initialize"), 10_000);
  return { ...proxy, policy, heard, pid: Number(/pid (\d+)/.exec(stderr)[1]) };
}

/** A process whose parent has gone may wait to be reaped, and is then no longer running either. */
const isRunning = (pid) => !["", "Z"].includes(spawnSync("ps", ["-o", "state=", "-p", pid]).stdout.toString().trim());

describe.skipIf(process.platform === "win32")("a server that ignores the probe, its input's end and SIGTERM", () => {
  test("is started once, is remembered, adds nothing to stdout, and does not outlive even a killed proxy", async () => {
    const first = await greeted(["--", ...ODD, "--no-tools"]);
    first.child.kill("SIGKILL");
    const second = await greeted(["--", ...ODD, "--no-tools"], first.policy);
    second.child.kill("SIGKILL");
    const handshake = [expect.stringMatching(/^pid/), 'initialize {"roots":{}}'];
    expect(first.heard().slice(0, 3)).toEqual(handshake.toSpliced(1, 0, "server/discover"));
    expect(second.heard().slice(0, 2)).toEqual(handshake);
    const answers = (await first.ended).stdout.trim().split("\n");
    expect(answers.map((text) => JSON.parse(text).id)).toEqual([0, 1]);
    await expect.poll(() => [first.pid, second.pid].filter(isRunning), { timeout: 10_000 }).toEqual([]);
  });

  test("is stopped with the proxy, in the middle of a call", async () => {
    const { child, ended, heard, pid } = await greeted(["--era", "legacy", "--", ...ODD]);
    child.stdin.end(line(2, "tools/call", { name: "say" }));
    await expect.poll(heard, { timeout: 10_000 }).toContain("tools/call");
    child.kill();
    expect([(await ended).status, isRunning(pid)]).toEqual([0, false]);
  });
});

test("a proxy that is still waiting for its server's handshake can be stopped", async () => {
  let arrived;
  const arrival = new Promise((resolve) => (arrived = resolve));
  const server = await scripted({ "server/discover": () => {}, initialize: arrived });
  const { child } = start([
    "proxy",
    "--policy",
    scratchFile("policy.json", OPEN),
    "--url",
    server.url,
    "--store",
    "memory",
  ]);
  await arrival;
  child.kill();
  expect(await once(child, "exit")).toEqual([143, null]);
});

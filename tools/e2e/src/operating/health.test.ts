import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { recordsIn } from "@hubward/proxy";
import { openStore } from "@hubward/store";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, onTestFinished, test, vi } from "vitest";
import { start } from "../cli/command.ts";
import { runHere } from "../cli/here.mjs";
import { policyText, scratchFile } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { createSchema } from "../harness/postgres.ts";
import { startReceiver } from "../notify/receiver.ts";

const hub = await useHub();
const POSTGRES = process.env.HUBWARD_TEST_POSTGRES;
const POLICY = policyText({
  rules: [{ effects: "read", policy_input_mode: "allow" }, { policy_input_mode: "review_required" }],
});
const COMMENT = { ...APP, issue_number: 1, body: "Hello" };
const SOON = { timeout: 20_000 };

async function serve(args, env) {
  const github = { GITHUB_HOST: hub.sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: hub.sandbox.token };
  const running = start(args, { ...github, ...env });
  const [url] = /http:\S+\/mcp/.exec(await running.printed(/\/mcp\s/));
  const get = (path) => fetch(new URL(path, url));
  const status = async (path) => get(path).then(async (response) => [response.status, (await response.json()).status]);
  const metrics = async () => (await (await get("/metrics")).text()).split("\n");
  return { ...running, url, status, metrics };
}

async function serveGateway(servers, env) {
  const [policy, HUBWARD_STORE] = [scratchFile("policy.json", POLICY), scratchFile("store.db", "")];
  const store = await openStore(HUBWARD_STORE);
  const key = await recordsIn(store).keys.add({ name: "triage-bot", role: "caller" });
  const HUBWARD_REVIEWER_KEY = await recordsIn(store).keys.add({ name: "ada", role: "reviewer" });
  await store.close();
  const file = scratchFile("mcp.json", JSON.stringify({ mcpServers: servers }));
  const gateway = await serve(["proxy", "--policy", policy, "--servers", file, "--listen", "127.0.0.1:0"], {
    HUBWARD_STORE,
    ...env,
  });
  const client = new Client({ name: "e2e", version: "1" }, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(gateway.url), { requestInit }));
  onTestFinished(() => client.close());
  const call = async (name, args, options) =>
    JSON.parse((await client.callTool({ name, arguments: args }, options)).content[0].text);
  async function startWaiting(approval_id) {
    const onprogress = vi.fn();
    const result = call("resume_approval", { approval_id, wait_seconds: 45 }, { onprogress });
    await vi.waitUntil(() => onprogress.mock.calls.length > 0, SOON);
    return { result };
  }
  return {
    ...gateway,
    policy,
    call,
    startWaiting,
    command: (...args) => runHere(args, { HUBWARD_STORE, HUBWARD_REVIEWER_KEY }),
  };
}

test(
  "a gateway reports its calls, queue, outbox, servers and policy, and ends a wait when it is stopped",
  { timeout: 90_000 },
  async () => {
    let status = 503;
    const receiver = await startReceiver(() => [status]);
    const gateway = await serveGateway(
      { github: { command: "hubward", args: ["stdio"] }, broken: { command: process.execPath, args: ["-e", ""] } },
      { HUBWARD_NOTIFY_URL: receiver.url, HUBWARD_NOTIFY_SECRET: receiver.secret },
    );
    expect([await gateway.status("/healthz"), await gateway.status("/readyz")]).toEqual([
      [200, "ok"],
      [200, "ok"],
    ]);
    await gateway.call("github__get_me", {});
    for (const typo of ["github__get_mee", "broken__anything", "nonsense"]) await gateway.call(typo, {});
    const steps = [{ tool: "github__add_issue_comment", arguments: COMMENT }];
    const { approval_id } = (await gateway.call("apply_changes", { steps })).error;

    const metrics = await gateway.metrics();
    expect(metrics).toEqual(
      expect.arrayContaining([
        'hubward_calls_total{tool="github__get_me",outcome="ok"} 1',
        'hubward_calls_total{tool="apply_changes",outcome="review_required"} 1',
        "hubward_children_max 8",
        "hubward_children_waiting 0",
        'hubward_calls_total{tool="unknown",outcome="tool_hidden"} 2',
        'hubward_calls_total{tool="unknown",outcome="unavailable"} 1',
        'hubward_call_duration_seconds_count{tool="github__get_me"} 1',
        'hubward_server_up{server="github"} 1',
        'hubward_server_up{server="broken"} 0',
        "hubward_policy_broken 0",
        "hubward_store_up 1",
        "hubward_queue_depth 1",
        expect.stringMatching(/^hubward_queue_oldest_seconds \d+\.?\d*[1-9]/),
        "hubward_outbox_depth 1",
      ]),
    );
    expect(metrics.join("\n")).not.toMatch(/triage-bot|acme|s3cr3t|get_mee|anything|nonsense/);

    const approved = await gateway.startWaiting(approval_id);
    status = 200;
    expect(await gateway.command("approvals", "approve", approval_id)).toMatchObject({ status: 0 });
    expect(await approved.result).toMatchObject({ written: true });
    writeFileSync(gateway.policy, "rules: [");
    await expect
      .poll(gateway.metrics, SOON)
      .toEqual(expect.arrayContaining(["hubward_policy_broken 1", "hubward_queue_depth 0", "hubward_outbox_depth 0"]));
    expect(receiver.events().map(({ type }) => type)).toEqual(["review.pending", "review.approved"]);

    const cutShort = await gateway.startWaiting((await gateway.call(steps[0].tool, COMMENT)).error.approval_id);
    gateway.child.kill("SIGTERM");
    expect((await cutShort.result).error).toMatchObject({ code: "review_required", state: "pending" });
    const ended = await gateway.ended;
    expect(ended.status).toBe(0);
    expect(ended.stdout + ended.stderr).not.toContain("s3cr3t");
    expect(receiver.events()).toHaveLength(3);
  },
);

test.runIf(POSTGRES)("while its database is away, a replica is alive and not ready", { timeout: 90_000 }, async () => {
  const url = new URL(await createSchema(POSTGRES));
  const [target, sockets] = [{ host: url.hostname, port: Number(url.port) }, new Set()];
  let isAway = false;
  const relay = createServer((socket) => {
    if (isAway) return void socket.destroy();
    const onward = connect(target);
    for (const one of [socket, onward]) sockets.add(one.on("error", () => {}));
    socket.pipe(onward).pipe(socket);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close());
  url.host = `127.0.0.1:${relay.address().port}`;
  const env = { HUBWARD_STORE: url.href };
  const [server, proxy] = await Promise.all([
    serve(["http", "--port", "0"], env),
    serve(["proxy", "--policy", scratchFile("policy.json", POLICY), "--listen", "127.0.0.1:0"], env),
  ]);
  const both = (path) => Promise.all([server.status(path), proxy.status(path)]).then(String);
  expect(await both("/readyz")).toBe("200,ok,200,ok");

  isAway = true;
  for (const socket of sockets) socket.destroy();
  await expect.poll(() => both("/readyz"), SOON).toBe("503,store_unreachable,503,store_unreachable");
  expect(await both("/healthz")).toBe("200,ok,200,ok");
  expect((await proxy.metrics()).filter((line) => /^hubward_(store|queue)/.test(line))).toEqual(["hubward_store_up 0"]);
  isAway = false;
  await expect.poll(() => both("/readyz"), SOON).toBe("200,ok,200,ok");
});

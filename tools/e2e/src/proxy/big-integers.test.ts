import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { stringifyJson } from "@hubward/core/internal";
import { serveHttp, serveStdio } from "@hubward/mcp";
import { serveDashboard } from "@hubward/proxy/dashboard";
import { expect, onTestFinished, test } from "vitest";
import { guard } from "../harness/guard.ts";
import { useHub } from "../harness/hub.ts";

const hub = await useHub();
const ID = "9007199254740993";
const MODERN = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
};

/** Gives back the arguments that it gets. */
function mirror() {
  const inputSchema = { type: "object", properties: { id: { type: "integer" } } };
  const calls = [];
  return {
    calls,
    info: { name: "mirror", version: "1" },
    listTools: () => [{ name: "put", inputSchema }],
    callTool: async ({ arguments: args }) => (calls.push(args), { content: [], structuredContent: args }),
  };
}

function frame(name, args, _meta) {
  const message = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: "?", _meta } };
  return JSON.stringify(message).replace('"?"', args);
}

/** The text of the answer, since an SDK client would round it. */
function overStdio(service, args, name = "put") {
  const [input, output] = [new PassThrough(), new PassThrough()];
  void serveStdio(service, input, output).closed.then(() => output.end());
  input.end(`${frame(name, args, MODERN)}\n`);
  return text(output);
}

const policy = (rule) => `version: hubward-policy/v1\nrules: [{ tools: "*", ${rule} }]`;

test("an id keeps every digit on its way there and back, and in the log", async () => {
  const server = mirror();
  const { service, decisions } = await guard(server, policy("policy_input_mode: allow"));
  expect(await overStdio(service, `{"id":${ID}}`)).toContain(`"structuredContent":{"id":${ID}}`);
  expect([server.calls[0], (await decisions())[0].arguments]).toEqual([{ id: BigInt(ID) }, { id: BigInt(ID) }]);

  const { url, ...handle } = await serveHttp({ port: 0, open: () => ({ caller: "me", service }) });
  onTestFinished(() => handle.close());
  for (const [revision, meta] of [["2025-11-25"], ["2026-07-28", MODERN]]) {
    const response = await fetch(url, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        "mcp-protocol-version": revision,
        ...(meta && { "mcp-method": "tools/call", "mcp-name": "put" }),
      },
      body: frame("put", `{"id":-${ID}}`, meta),
    });
    expect(await response.text()).toContain(`"structuredContent":{"id":-${ID}}`);
  }
});

test.for([`allowed_values: [${ID}]`, `minimum: ${ID}, maximum: ${ID}`])("%s tells neighbours apart", async (limit) => {
  const server = mirror();
  const { service } = await guard(
    server,
    policy(`policy_input_mode: allow, argument_rules: [{ field: id, ${limit} }]`),
  );
  for (const id of ["9007199254740992", "9007199254740994"])
    expect(await overStdio(service, `{"id":${id}}`)).toMatch(new RegExp(`argument_rejected.*${ID}`));
  await overStdio(service, `{"id":${ID}}`);
  expect(server.calls).toEqual([{ id: BigInt(ID) }]);
});

test("a reviewer sees every digit, and approves that id alone", async () => {
  const server = mirror();
  const agent = await guard(server, policy("policy_input_mode: review_required"));
  await overStdio(agent.service, `{"id":${ID}}`);
  const [{ id }] = await agent.approvals.summaries();
  const dashboard = await serveDashboard({ records: agent, assets: {} });
  onTestFinished(() => dashboard.close());
  for (const path of [`approvals/${id}`, "activity"])
    expect(await (await fetch(`${dashboard.url}api/${path}`)).text()).toContain(`{"id":${ID}}`);

  await agent.approvals.decide(id, "approved", "maintainer");
  expect(await overStdio(agent.service, '{"id":9007199254740992}')).toContain("review_required");
  await overStdio(agent.service, stringifyJson({ approval_id: id }), "resume_approval");
  expect(server.calls).toEqual([{ id: BigInt(ID) }]);
});

test("an id in `_meta` keeps its digits, and a number that cannot be passed on is refused", async () => {
  const { service } = await guard(
    { ...mirror(), callTool: async ({ meta }) => ({ content: [], structuredContent: { job: meta.job } }) },
    policy("policy_input_mode: allow"),
  );
  const { url, ...handle } = await serveHttp({ port: 0, open: () => ({ caller: "me", service }) });
  onTestFinished(() => handle.close());
  const body = frame("put", "{}", { job: "JOB" }).replace('"JOB"', ID);
  const response = await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body });
  expect(await response.text()).toContain(`:${ID}}`);
  expect(await overStdio(service, '{"id":1e400}')).toContain("too large for a 64-bit float");
});

test("a Hubward server refuses such a number, and does not round it", async () => {
  const args = `{"method":"get","owner":"acme","repo":"app","issue_number":${ID}}`;
  expect(await overStdio(hub.service(), args, "issue_read")).toMatch(new RegExp(`invalid_arguments.*${ID}`));
});

import { once } from "node:events";
import { createServer } from "node:http";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { BUNDLE } from "../cli/command.ts";
import { runHere } from "../cli/here.mjs";
import { policyText, scratchFile } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { startReceiver } from "./receiver.ts";

const hub = await useHub();
const proxy = () => [
  "proxy",
  "--store",
  "memory",
  "--policy",
  scratchFile("policy.json", policyText({ rules: [{ policy_input_mode: "review_required" }] })),
];

/** Queues a call at a proxy on stdio. */
async function queue(args, env) {
  const client = new Client({ name: "e2e", version: "1" });
  const github = { GITHUB_HOST: hub.sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: hub.sandbox.token };
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [BUNDLE, ...proxy(), ...args],
      env: { ...github, ...env },
      stderr: "ignore",
    }),
  );
  onTestFinished(() => client.close());
  const { content } = await client.callTool({
    name: "add_issue_comment",
    arguments: { ...APP, issue_number: 1, body: "Hello" },
  });
  return { client, id: String(JSON.parse(content[0].text).error.approval_id) };
}

test("a proxy on stdio posts a review, also when its host leaves at once", async () => {
  const { url, posts } = await startReceiver();
  const { client, id } = await queue(["--notify-url", url, "--notify-format", "slack"]);
  await client.close();
  expect(posts.map(({ body }) => JSON.parse(body).text)).toEqual([
    expect.stringContaining(`hubward approvals show ${id}`),
  ]);
});

test("a message goes through HTTPS_PROXY", async () => {
  const tunnel = createServer();
  await once(tunnel.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void tunnel.close());
  const asked = [];
  tunnel.on("connect", (request, socket) => (asked.push(request.url), socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n")));
  const { url, secret } = await startReceiver();
  const env = { HTTPS_PROXY: `127.0.0.1:${tunnel.address().port}`, HUBWARD_NOTIFY_SECRET: secret };
  await queue(["--notify-url", url.replace("http:", "https:")], env);
  await expect.poll(() => asked, { timeout: 20_000 }).toContain(new URL(url).host);
});

test.for([
  ["http://127.0.0.1:9/s3cr3t", "", "needs a signing secret in HUBWARD_NOTIFY_SECRET"],
  ["http://127.0.0.1:9/s3cr3t", "s3cr3t", "at least 24 bytes in base64"],
  ["127.0.0.1:9/s3cr3t", "", "must be an http or https URL"],
])("%s with the secret %j is refused, and neither is repeated", async ([url, secret, why]) => {
  const { status, stderr } = await runHere([...proxy(), "--notify-url", url], {
    GITHUB_HOST: hub.sandbox.url,
    HUBWARD_NOTIFY_SECRET: secret,
  });
  expect(status).toBe(1);
  expect(stderr).toContain(why);
  expect(stderr).not.toContain("s3cr3t");
});

test("a host's entry asks for the URL, and does not hold it", async () => {
  const args = ["config", "claude-code", ...proxy().slice(1), "--notify-url", "http://127.0.0.1:9/s3cr3t"];
  const { stdout, stderr } = await runHere(args, { GITHUB_HOST: hub.sandbox.url });
  expect(stderr).toContain("HUBWARD_NOTIFY_URL");
  expect(stdout + stderr).not.toContain("s3cr3t");
});

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { join } from "node:path";
import { text as readText } from "node:stream/consumers";
import { promisify } from "node:util";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { blocksOf, startReader } from "../docs/reader.ts";
import { startIssuer } from "../harness/issuer.ts";
import { createSchema } from "../harness/postgres.ts";
import { hostOf } from "../identity/host.mjs";
import { inspect, ready, useBrowser } from "./harness.ts";

const { open } = useBrowser();
const POSTGRES = process.env.HUBWARD_TEST_POSTGRES;
const SECRET = `whsec_${Buffer.alloc(32, 7).toString("base64")}`;

async function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Sends each request to the next replica. */
async function startBalancer() {
  const ports = [];
  let requests = 0;
  const url = await listen((request, response) => {
    const { method, url: path, headers } = request;
    const port = ports[requests++ % ports.length];
    const onward = forward({ host: "127.0.0.1", port, method, path, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.rawHeaders)),
    );
    request.pipe(onward.on("error", (error) => response.writeHead(502).end(error.message)));
  });
  return { url, ports };
}

async function startReplica(script, { cwd, env }) {
  const replica = spawn("sh", ["-ec", script.replace("hubward proxy", "exec $&")], { cwd, env });
  const [errors, ended] = [readText(replica.stderr), once(replica, "close")];
  onTestFinished(async () => {
    replica.kill();
    expect(await ended, await errors).toEqual([0, null]);
  });
  const [welcome] = await Promise.race([
    once(replica.stdout, "data"),
    errors.then((why) => Promise.reject(new Error(why))),
  ]);
  return Number(/127\.0\.0\.1:(\d+)/.exec(String(welcome))[1]);
}

test("the team's guide leads from nothing to a reviewed write", { timeout: 240_000 }, async () => {
  const reader = await startReader();
  const { sandbox, cwd, env, follow } = reader;
  const balancer = await startBalancer();
  const issuer = await startIssuer({ redirectUris: [`${balancer.url}/dashboard/callback`] });
  const messages = [];
  const chat = await listen(async (request, response) => {
    messages.push(new Webhook(SECRET).verify(await readText(request), request.headers).data);
    response.end();
  });
  const docs = join(cwd, "docs");
  for (const [folder, file] of Object.entries({ public: "README.md", hr: "plans.md" })) {
    mkdirSync(join(docs, folder), { recursive: true });
    writeFileSync(join(docs, folder, file), `The text of ${file}`);
  }

  const ours = Object.entries({
    "/srv/docs": docs,
    "https://mcp.example.com": balancer.url,
    "https://login.example.com": issuer.url,
    "https://chat.example.com": chat,
    "postgres://hubward@db.example.com/hubward": POSTGRES ? await createSchema(POSTGRES) : join(cwd, "team.db"),
    "0.0.0.0:8083": "127.0.0.1:0",
    YOUR_GITHUB_TOKEN: sandbox.token,
    YOUR_CLIENT_SECRET: JSON.stringify(issuer.dashboard.secret),
    YOUR_WEBHOOK_SECRET: SECRET,
  });
  const [, servers, policy, check, settings, serve, config, key, inPublic, inPrivate, wait, audit, ...others] =
    blocksOf("docs/guides/team.md").map((block) => ({
      ...block,
      text: ours.reduce((text, [theirs, own]) => text.replaceAll(theirs, own), block.text),
    }));
  expect(others).toEqual([]);
  const type = (text) => promisify(execFile)("sh", ["-ec", text], { cwd, env });
  const comments = () => sandbox.journal.filter(({ mutation }) => mutation).length;

  for (const block of [servers, policy, check, settings]) await follow(block);
  balancer.ports.push(...(await Promise.all([1, 2].map(() => startReplica(serve.text, reader)))));
  for (const _ of balancer.ports) expect(await (await fetch(`${balancer.url}/readyz`)).text()).toContain("ok");

  // A person's host finds the issuer from the entry's URL alone.
  const { url } = JSON.parse((await type(config.text)).stdout).mcpServers.hubward;
  const { provider, kept } = hostOf(issuer, "alice");
  const [first, second] = [1, 2].map(() => new StreamableHTTPClientTransport(new URL(url), { authProvider: provider }));
  const newClient = () =>
    new Client({ name: "host", version: "1" }, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  await expect(newClient().connect(first)).rejects.toThrow("Unauthorized");
  await first.finishAuth(kept.answer);
  const alice = newClient();
  await alice.connect(second);
  onTestFinished(() => alice.close());
  const entities = [{ name: "May", entityType: "month", observations: [] }];
  expect(await alice.callTool({ name: "memory__create_entities", arguments: { entities } })).toMatchObject({
    structuredContent: { entities },
  });

  for (const block of [key, inPublic]) await follow(block);
  expect([comments(), messages]).toEqual([1, []]);
  const { stdout } = await type(inPrivate.text).catch((error) => error);
  const { code, approval_id: id } = JSON.parse(stdout.trim().split("\n").at(-1)).error;
  expect([code, comments()]).toEqual(["review_required", 1]);

  await expect.poll(() => messages, { timeout: 30_000 }).toMatchObject([{ id, state: "pending" }]);
  expect(JSON.stringify(messages)).not.toContain("May");
  const page = await open(messages[0].url, issuer.url);
  await page.getByText("Sign in with your organization").click();
  await page.getByRole("link", { name: "bob" }).click();
  await page.getByRole("group", { name: "Change" }).getByText("We plan to fix this in May.").waitFor();
  await page.getByText(`${docs}/hr/plans.md at files`).first().waitFor();
  await inspect(page, "team-review");

  const waiting = type(wait.text.replace(/\bID\b/, id));
  await ready(page, "Approve");
  await page.getByRole("button", { name: "Approve" }).click();
  expect(JSON.parse((await waiting).stdout)).toMatchObject({ written: true });
  expect(comments()).toBe(2);
  await expect
    .poll(() => messages, { timeout: 30_000 })
    .toMatchObject([{ state: "pending" }, { state: "approved", reviewer: "user:bob@example.com" }]);
  await follow(audit);
});

import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import * as v2 from "@modelcontextprotocol/client";
import { serveHttp } from "@hubward/mcp";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { decodeJwt, decodeProtectedHeader, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import { expect, onTestFinished, test } from "vitest";
import { runHere } from "../cli/here.mjs";
import { policyText, scratchFile } from "../harness/guard.ts";
import { startIssuer } from "../harness/issuer.ts";
import { startGateway } from "./gateway.ts";
import { hostOf } from "./host.mjs";

const OLD_SERVER = fileURLToPath(new URL("../../../../packages/mcp/test/old-server.mjs", import.meta.url));
const CHILD = ["--era", "legacy", "--", process.execPath, OLD_SERVER];
const DEVELOPERS = [{ groups: "developers", policy_input_mode: "allow" }];

test("both SDKs' clients sign in by themselves, and are served by their groups", async () => {
  const issuer = await startIssuer();
  const gateway = await startGateway(DEVELOPERS, ["--oidc-issuer", issuer.url, ...CHILD]);
  const sdks = [
    ["alice", Client, StreamableHTTPClientTransport, (answer) => answer.get("code")],
    ["bob", v2.Client, v2.StreamableHTTPClientTransport, (answer) => answer],
  ];
  for (const [account, SdkClient, Transport, codeIn] of sdks) {
    const { provider, kept } = hostOf(issuer, account);
    const [first, second] = [1, 2].map(() => new Transport(new URL(gateway.url), { authProvider: provider }));
    await expect(new SdkClient({ name: "host", version: "1" }).connect(first)).rejects.toThrow("Unauthorized");
    await first.finishAuth(codeIn(kept.answer));
    const client = new SdkClient({ name: "host", version: "1" });
    await client.connect(second);
    onTestFinished(() => client.close());
    const { structuredContent } = await client.callTool({ name: "about", arguments: {} });
    expect(JSON.stringify(structuredContent)).not.toContain(kept.tokens.access_token.split(".")[2]);

    if (account !== "alice") continue;
    // Her server outlasts the round in which those without a key lose theirs.
    await sleep(1500);
    expect((await client.callTool({ name: "about", arguments: {} })).structuredContent.pid).toBe(structuredContent.pid);
    issuer.accounts.alice.groups = ["alumni"];
    kept.tokens = await issuer.tokens("alice", gateway.url);
    expect((await client.listTools()).tools).toEqual([]);
    expect((await client.callTool({ name: "about", arguments: {} })).isError).toBe(true);
  }

  const rows = [];
  for await (const { event } of gateway.audit.events())
    if (event.type === "decision") rows.push([event.caller, event.groups, event.verdict]);
  expect(rows.slice(1)).toEqual([
    ["user:alice@example.com", ["developers"], "allow"],
    ["user:alice@example.com", ["alumni"], "refuse"],
    ["user:bob@example.com", ["developers", "reviewers"], "allow"],
  ]);
  const policy = scratchFile(
    "policy.json",
    policyText({ rules: [{ groups: "reviewers", policy_input_mode: "allow" }] }),
  );
  const { stdout } = await runHere(["policy", "test", "--audit", "--policy", policy, ...CHILD], gateway.env);
  expect(stdout).toMatch(/^(?:#\d+ about by user:alice@example.com: allow -> tool_hidden.*\n){2}2 of 4 logged/);
});

test("only a good access token for this gateway is taken", async () => {
  const issuer = await startIssuer();
  // The audience is a client's id, as at Entra, so an ID token has it too.
  const gateway = await startGateway(DEVELOPERS, ["--oidc-issuer", issuer.url, "--oidc-audience", "host", ...CHILD]);
  const { access_token: good, id_token } = await issuer.tokens("alice", gateway.url);
  const [claims, header] = [decodeJwt(good), decodeProtectedHeader(good)];
  const [head, , signature] = good.split(".");
  const published = await (await fetch(`${issuer.url}/jwks`)).text();
  const tokens = {
    good,
    "for the other audience": issuer.sign({ ...claims, aud: ["host", "other"] }),
    "from before RFC 9068": issuer.sign(claims, { typ: "JWT" }),
    key: gateway.keys.add({ name: "ci", role: "caller" }),
    expired: issuer.sign({ ...claims, exp: claims.iat - 60 }),
    endless: issuer.sign({ ...claims, exp: undefined }),
    early: issuer.sign({ ...claims, nbf: claims.exp }),
    unsigned: new UnsecuredJWT(claims).encode(),
    "signed by another": new SignJWT(claims)
      .setProtectedHeader(header)
      .sign((await generateKeyPair("ES256")).privateKey),
    "signed with the public key": new SignJWT(claims)
      .setProtectedHeader({ ...header, alg: "HS256" })
      .sign(Buffer.from(published)),
    altered: [head, Buffer.from(JSON.stringify({ ...claims, groups: ["ops"] })).toString("base64url"), signature].join(
      ".",
    ),
    "of another issuer": issuer.sign({ ...claims, iss: "https://issuer.example.com" }),
    "for another resource": issuer.tokens("alice", "https://other.example.com/mcp").then((one) => one.access_token),
    "for nobody": issuer.sign({ ...claims, aud: undefined }),
    "an ID token": id_token,
    "Keycloak's ID token": issuer.sign({ ...claims, typ: "ID" }, { typ: "JWT" }),
    "a logout token": issuer.sign(claims, { typ: "logout+jwt" }),
    "bound to a key": issuer.sign({ ...claims, cnf: { jkt: "thumbprint" } }),
    junk: "eyJunk",
    "a reviewer's key": gateway.keys.add({ name: "ci", role: "reviewer" }),
    unverified: issuer.tokens("unverified", gateway.url).then((one) => one.access_token),
  };
  const byStatus = {};
  for (const [name, token] of Object.entries(tokens)) {
    const { status, headers } = await gateway.ping(await token);
    (byStatus[status] ??= []).push(name);
    expect(headers.get("www-authenticate")?.includes('error="invalid_token"') ?? false, name).toBe(status === 401);
  }
  const names = Object.keys(tokens);
  expect(byStatus).toEqual({ 200: names.slice(0, 4), 401: names.slice(4, -1), 403: ["unverified"] });
});

test("an issuer that is away gives 503, keys work meanwhile, and its new key is learnt", async () => {
  const issuer = await startIssuer();
  issuer.isAway = true;
  const publicUrl = "https://mcp.example.com/hubward";
  const resource = `${publicUrl}/mcp`;
  const args = ["--oidc-issuer", `${issuer.url}/`, "--public-url", `${publicUrl}/`, ...CHILD];
  const gateway = await startGateway(DEVELOPERS, args);
  const statusOf = async (secret) => (await gateway.ping(secret)).status;
  const tokenNow = () =>
    issuer.sign({ iss: issuer.url, aud: resource, exp: Date.now() / 1000 + 600, ...issuer.accounts.alice });
  const old = await tokenNow();
  expect([await statusOf(old), await statusOf(await gateway.keys.add({ name: "ci", role: "caller" }))]).toEqual([
    503, 200,
  ]);
  issuer.isAway = false;
  expect(await statusOf(old)).toBe(200);

  const challenge = await gateway.ping();
  expect([challenge.status, challenge.headers.get("www-authenticate")]).toEqual([
    401,
    `Bearer resource_metadata="${publicUrl}/.well-known/oauth-protected-resource/mcp", scope="openid email"`,
  ]);
  for (const path of ["", "/mcp", "/hubward/mcp"]) {
    const metadata = await fetch(new URL(`/.well-known/oauth-protected-resource${path}`, gateway.url));
    expect(await metadata.json()).toMatchObject({ resource, authorization_servers: [issuer.url] });
  }

  await issuer.rotateKey();
  issuer.isAway = true;
  const fresh = await tokenNow();
  expect(await statusOf(old)).toBe(200);
  await expect.poll(() => statusOf(fresh), { timeout: 10_000 }).toBe(503);
  issuer.isAway = false;
  expect([await statusOf(fresh), await statusOf(old)]).toEqual([200, 401]);
});

test("a server is sent neither a caller's key nor a person's token", async () => {
  const tool = { name: "look", inputSchema: { type: "object" }, annotations: { readOnlyHint: true } };
  const service = {
    info: { name: "plain", version: "1" },
    listTools: () => [tool],
    callTool: async () => ({ content: [] }),
  };
  const server = await serveHttp({ port: 0, open: () => ({ caller: "gateway", service }) });
  onTestFinished(() => server.close());
  let wire = "";
  const tap = createServer((request, response) => {
    wire += request.url + request.rawHeaders.join();
    const onward = forward(server.url, { method: request.method, headers: request.headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.on("data", (chunk) => (wire += chunk)).pipe(onward.on("error", () => response.destroy()));
  });
  await once(tap.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => tap.close().closeAllConnections());

  const issuer = await startIssuer();
  const behind = [
    "--url",
    `http://127.0.0.1:${tap.address().port}/mcp`,
    "--header",
    "Authorization: Bearer the-gateways-own",
  ];
  const gateway = await startGateway(DEVELOPERS, ["--oidc-issuer", issuer.url, ...behind]);
  const key = await gateway.keys.add({ name: "ci", role: "caller", groups: ["developers"] });
  for (const secret of [key, (await issuer.tokens("alice", gateway.url)).access_token]) {
    wire = "";
    expect((await (await gateway.connectWith(secret)).callTool("look")).isError).toBeUndefined();
    expect(wire).toMatch(/the-gateways-own.*"look"/s);
    expect(wire).not.toContain(secret.slice(-40));
  }
});

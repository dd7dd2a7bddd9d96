import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startSandbox } from "@hubward/sandbox";
import { openStore } from "@hubward/store";
import Libsql from "libsql";
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Examination } from "./examination.ts";
import { examine } from "./examine.ts";

const { publicKey, privateKey } = generateKeyPairSync("rsa", {
  modulusLength: 2048,
  publicKeyEncoding: { type: "spki", format: "pem" },
  privateKeyEncoding: { type: "pkcs1", format: "pem" },
});
const sandbox = await startSandbox({
  scenario: {
    version: 1,
    users: [{ login: "maintainer" }, { login: "reader", scopes: ["admin:org"] }, { login: "helper[bot]" }],
    apps: [{ id: 7, clientId: "app", publicKey, installations: [{ id: 70, bot: "helper[bot]" }] }],
  },
});
afterAll(() => sandbox.close());

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "hubward-test-"));
  for (const name of Object.keys(process.env))
    if (/^(GH|GITHUB|HUBWARD_TOKEN)_|_proxy$/i.test(name)) vi.stubEnv(name, undefined);
  vi.stubEnv("GH_PATH", join(folder, "no-gh"));
  vi.stubEnv("HUBWARD_HOME", join(folder, "home"));
  return () => (vi.unstubAllEnvs(), rmSync(folder, { recursive: true }));
});

/** Each check's results, as lines of text. */
async function doctor(values = {}, env = {}, timeout = 20_000) {
  for (const [name, value] of Object.entries({ GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token, ...env }))
    vi.stubEnv(name, value);
  const lifetime = { own: async (resource) => (onTestFinished(async () => (await resource).close()), resource) };
  const lines = {};
  const exam = new Examination(timeout, [], ({ check, status, message, fix }) => {
    expect(fix !== undefined).toBe(status === "failed" || status === "warning");
    lines[check] = `${lines[check] ?? ""}${status}: ${message} ${fix ?? ""}\n`;
  });
  await examine(exam, { values: { ghHost: sandbox.url, ...values }, wrapped: [], lifetime });
  return lines;
}

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

async function closedPort() {
  const server = createServer();
  const address = await listen(server);
  server.close();
  return address;
}

function inject(fault) {
  onTestFinished(sandbox.inject(fault));
}

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test("a sound set-up passes, and nothing is written here or on GitHub", async () => {
  const policy = file(
    "policy.yaml",
    "version: hubward-policy/v1\nrules: [{ effects: read, policy_input_mode: allow }]",
  );
  const earlier = sandbox.journal.length;
  const lines = await doctor({ policy, logFile: join(folder, "log"), exportTranslations: true });
  expect(Object.values(lines).map((line) => line.split(":")[0])).toEqual(Array(9).fill("ok"));
  expect(lines.token).toContain("maintainer, through GITHUB_PERSONAL_ACCESS_TOKEN");
  expect(readdirSync(folder)).toEqual(["policy.yaml"]);
  expect(sandbox.journal.slice(earlier).filter(({ mutation }) => mutation)).toEqual([]);
});

describe("the host", () => {
  test("refuses connections, and the local checks still run", async () => {
    const lines = await doctor({ ghHost: `http://${await closedPort()}` });
    expect(lines.host).toMatch(/^failed.*ECONNREFUSED.*--gh-host/);
    expect([lines.token, lines.store]).toEqual([expect.stringMatching(/^skipped/), expect.stringMatching(/^ok/)]);
  });

  test("never answers", async () => {
    const lines = await doctor({ ghHost: `http://${await listen(createServer())}` }, {}, 200);
    expect(lines.host).toMatch(/^failed.*0\.2 s/);
  });

  test("has a certificate that nobody vouches for", async () => {
    const key = file("key.pem", privateKey);
    const cert = execFileSync("openssl", ["req", "-x509", "-key", key, "-subj", "/CN=localhost"]);
    const lines = await doctor({ ghHost: await listen(createTlsServer({ key: privateKey, cert })) });
    expect(lines.host).toMatch(/^failed.*self.signed.*NODE_EXTRA_CA_CERTS/);
  });

  test.each([
    [200, "text/html", "<title>Sign in</title>"],
    [200, "application/json", "{}"],
    [404, "text/plain", "No such page"],
  ])("is not GitHub (%i, %s), and is sent no token", async (status, type, body) => {
    const sent = [];
    const server = createServer(({ headers }, reply) => {
      sent.push(headers.authorization);
      reply.writeHead(status, { "content-type": type }).end(body);
    });
    expect((await doctor({ ghHost: `http://${await listen(server)}` })).host).toMatch(/^failed.*not answer as GitHub/);
    expect(sent).toEqual([undefined]);
  });

  test("holds a password", async () => {
    const lines = await doctor({ ghHost: "https://me:s3cret@localhost" });
    expect(lines.host).toMatch(/^failed(?!.*s3cret)/);
  });
});

describe("the network proxy", () => {
  test.each([
    ["", true],
    ["example.com, 127.0.0.1:1", true],
    ["27.0.0.1", true],
    ["example.com, 127.0.0.1", false],
    ["*", false],
  ])("is dead, with NO_PROXY=%s", async (NO_PROXY, isUsed) => {
    const [proxy, ghHost] = [await closedPort(), await listen(createServer())];
    const lines = await doctor({ ghHost }, { HTTPS_PROXY: `http://me:s3cret@${proxy}`, NO_PROXY });
    expect(lines["network proxy"]).toMatch(isUsed ? /^failed.*ECONNREFUSED.*NO_PROXY/ : /^ok: Not used/);
    // The host speaks no TLS, which only a request that went round the proxy can find out.
    expect(lines.host).toMatch(isUsed ? /^skipped/ : /SSL/);
    expect(JSON.stringify(lines)).not.toContain("s3cret");
  });

  test("wants a login", async () => {
    const proxy = createServer().on("connect", (_, socket) => socket.end("HTTP/1.1 407 No\r\n\r\n"));
    const lines = await doctor({ ghHost: await closedPort() }, { https_proxy: await listen(proxy) });
    expect(lines["network proxy"] + lines.host).toMatch(/^ok.*\nfailed.*407.*USER:PASSWORD/);
  });

  test("is no URL", async () => {
    const lines = await doctor({}, { HTTPS_PROXY: "http://me:s3cret@:x" });
    expect(lines["network proxy"]).toMatch(/^failed: HTTPS_PROXY(?!.*s3cret)/);
  });
});

describe("the token", () => {
  const NONE = { GITHUB_PERSONAL_ACCESS_TOKEN: "" };

  test("is missing, which only a private host makes a failure", async () => {
    expect((await doctor({}, NONE)).token).toMatch(/^warning.*public.*gh auth login/);
    inject({ route: "/", status: 401 });
    expect((await doctor({}, NONE)).token).toMatch(/^failed.*gh auth login/);
  });

  test("is rejected, and not repeated even if GitHub repeats it", async () => {
    const token = "a-token-of-no-known-shape";
    inject({ route: "/user", status: 401, body: { message: `Bad credentials: ${token}` } });
    const lines = await doctor({}, { GITHUB_PERSONAL_ACCESS_TOKEN: token });
    expect(lines.token).toMatch(/^failed.*GITHUB_PERSONAL_ACCESS_TOKEN is rejected.*settings\/tokens/);
    expect(JSON.stringify(lines)).not.toContain(token);
  });

  test("of one owner is tried too", async () => {
    const { token } = await doctor({}, { HUBWARD_TOKEN_ACME: "wrong" });
    expect(token).toMatch(/^ok.*\nfailed.*HUBWARD_TOKEN_ACME is rejected/);
  });

  test("is fine-grained", async () => {
    inject({ route: "/user", status: 200, body: { login: "maintainer" } });
    const lines = await doctor({}, { GITHUB_PERSONAL_ACCESS_TOKEN: "github_pat_fine" });
    expect(lines.token + lines.scopes).toMatch(/^ok.*\nskipped.*permissions/);
  });

  test("lacks scopes, of which a wider one counts for a narrower", async () => {
    const env = { GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.tokenOf("reader") };
    expect((await doctor({ toolsets: ["context", "gists", "labels"] }, env)).scopes).toMatch(
      /^warning: Without gist, repo, .*Add gist, repo to the token/,
    );
    expect((await doctor({ tools: ["get_teams"] }, env)).scopes).toMatch(/^ok/);
  });

  test("is an app's", async () => {
    const app = { appId: "7", appInstallationId: 70, appPrivateKeyPath: file("key.pem", privateKey) };
    expect((await doctor(app, NONE)).token).toMatch(/^ok.*GitHub App/);
    expect((await doctor({ ...app, appInstallationId: 71 }, NONE)).token).toMatch(/^failed.*installation's id/);
  });

  test("would come from a login, which is not begun", async () => {
    const earlier = sandbox.journal.length;
    expect((await doctor({ oauthClientId: "app" }, NONE)).token).toMatch(/^skipped/);
    expect(sandbox.journal.slice(earlier).map(({ method }) => method)).toEqual(["GET", "GET"]);
  });
});

test.each([
  [{ status: 404 }, /^ok.*switched off/],
  [{ status: 200, body: { resources: { core: { limit: 5000, remaining: 12, reset: 0 } } } }, /^warning.*12 of 5000/],
  [
    { rewrite: ({ resources }) => ({ resources: { ...resources, graphql: { limit: 9, remaining: 0, reset: 60 } } }) },
    /^failed.*GraphQL has 0 of 9.*until 1970-01-01T00:01:00Z/,
  ],
])("the rate limit: %j", async (fault, expected) => {
  inject({ route: "/rate_limit", ...fault });
  expect((await doctor())["rate limit"]).toMatch(expected);
});

test("a used-up limit is not held against the host or the token", async () => {
  const sandbox = join(folder, "scenario.yaml");
  writeFileSync(sandbox, "version: 1\nusers: [{ login: maintainer }]\nrateLimits: { core: 0 }");
  const lines = await doctor({ sandbox });
  expect(lines.host + lines.token + lines["rate limit"]).toMatch(/^ok.*\nok.*\nfailed/);
});

describe("the store", () => {
  test("cannot be written, which fails only those who use it", async () => {
    const HUBWARD_HOME = join(file("plain", ""), "below");
    expect((await doctor({ store: join(HUBWARD_HOME, "a.db") })).store).toMatch(/^failed.*plain is not a folder/);
    expect((await doctor({}, { HUBWARD_HOME })).store).toMatch(/^warning/);
  });

  test("is sound, newer or no store at all, and stays as it is", async () => {
    const store = join(folder, "a.db");
    await (await openStore(store)).close();
    expect((await doctor({ store })).store).toMatch(/^ok.*opens/);

    const database = new Libsql(store);
    onTestFinished(() => void database.close());
    database.exec("update hubward_store set version = 99");
    expect((await doctor({ store })).store).toMatch(/^failed: The store \S*a\.db .*format 99.*Upgrade/);

    const empty = file("empty.db", "");
    expect((await doctor({ store: empty })).store).toMatch(/^ok/);
    expect(readFileSync(empty)).toHaveLength(0);
    expect((await doctor({ store: file("notes.db", "Some notes") })).store).toMatch(/^failed.*not a database/);
  });

  test.each(["postgres://me:s3cret@HOST/db", "postgres:/me:s3cret@HOST/db", "mysql://me:s3cret@HOST/db"])(
    "at %s fails without its password",
    async (url) => {
      expect((await doctor({ store: url.replace("HOST", await closedPort()) })).store).toMatch(/^failed(?!.*s3cret)/);
    },
  );

  test.runIf(process.env.HUBWARD_TEST_POSTGRES)("is in PostgreSQL", async () => {
    const store = process.env.HUBWARD_TEST_POSTGRES;
    expect((await doctor({ store })).store).toMatch(/^ok/);
    const readOnly = `${store}?options=-cdefault_transaction_read_only%3Don`;
    expect((await doctor({ store: readOnly })).store).toMatch(/^failed.*create no table/);
  });
});

test.each([
  ["rules: [{ tools: get_me, policy_input_mode: alow }]", /^failed.*policy\.yaml:2:\d+.*alow/],
  ["rules: [{ tools: get_you, policy_input_mode: allow }]", /^warning.*policy\.yaml:2:\d+.*no such tool/],
])("the policy: %s", async (rules, expected) => {
  const policy = file("policy.yaml", `version: hubward-policy/v1\n${rules}`);
  expect((await doctor({ policy })).policy).toMatch(expected);
});

test("options that the server would ignore or refuse", async () => {
  expect((await doctor({ toolsets: ["copilot_spaces", "repos"] })).server).toMatch(/^warning.*copilot_spaces/);
  expect((await doctor({ repos: ["acme"] })).server).toMatch(/^failed.*acme/);
  expect((await doctor({ logFile: join(folder, "none", "log") })).log).toMatch(/^failed/);
});

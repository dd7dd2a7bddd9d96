import { createPrivateKey, generateKeyPairSync } from "node:crypto";
import { resolveHost } from "@hubward/github";
import { ownerTokens } from "@hubward/github/internal";
import { installation, oauthLogin } from "@hubward/github/sign-in";
import { serveHttp } from "@hubward/mcp";
import { createServer } from "@hubward/server";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createAgent } from "../harness/agent.ts";
import { connectClient } from "../harness/clients.ts";
import { useHub } from "../harness/hub.ts";
import { CLIENT_SECRET, privateKey, scenario } from "./apps.ts";

const { sandbox } = await useHub({ scenario });
const ISSUE = { owner: "maintainer", repo: "app", title: "Hello" };
const SOME = ["create_gist", "create_issue", "get_me", "get_teams", "list_dependabot_alerts", "list_issues"];
const TOOLS = [...SOME, "search_issues", "delete_repository"];
const requestsTo = (end) => sandbox.journal.filter(({ path }) => path.endsWith(end)).length;
const urlIn = (message) => /http:\S+/.exec(message)[0];

function serviceWith(credentials, options = {}) {
  const server = createServer({
    host: resolveHost(sandbox.url),
    version: "0",
    tools: TOOLS,
    hideByScope: true,
    ...options,
  });
  onTestFinished(() => server.close());
  return server.serviceFor({ id: "user", ...credentials(server.github) });
}

async function agentWith(credentials, options = {}) {
  const agent = await createAgent(await connectClient(serviceWith(credentials), options));
  onTestFinished(agent.close);
  return agent;
}

describe("a GitHub App", () => {
  const app = (options) => (github) => ({
    credential: installation(github, { appId: "7", installationId: 70, privateKey, ...options }),
  });
  const pkcs8 = createPrivateKey(privateKey).export({ type: "pkcs8", format: "pem" }).toString();

  test.each([
    ["its id", {}],
    ["its client id and a PKCS#8 key", { appId: "lasting", privateKey: pkcs8 }],
    ["a key on one line", { privateKey: privateKey.replaceAll("\n", "\\n") }],
    ["a key saved on Windows", { privateKey: `\uFEFF${privateKey.replaceAll("\n", "\r\n")}` }],
  ])("acts as its bot, given %s, with one token for all calls", async (_, options) => {
    const agent = await agentWith(app(options));
    expect(sandbox.journal).toEqual([]);
    const written = await Promise.all(["a", "b"].map((title) => agent.write("create_issue", { ...ISSUE, title })));
    expect(written.map(({ user }) => user.login)).toEqual(["helper[bot]", "helper[bot]"]);
    await agent.call("list_issues", { owner: "maintainer", repo: "app" });
    expect(requestsTo("/access_tokens")).toBe(1);
  });

  test("renews a token that is about to end", async () => {
    const agent = await agentWith(app({ appId: "8", installationId: 80 }));
    for (const title of ["a", "b"]) await agent.write("create_issue", { ...ISSUE, title });
    expect(requestsTo("/access_tokens")).toBe(2);
  });

  test("explains a wrong key or installation, and recovers from an outage", async () => {
    const stranger = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
      type: "pkcs8",
      format: "pem",
    });
    for (const options of [{ privateKey: stranger }, { installationId: 80 }]) {
      const error = await (await agentWith(app(options))).fail("get_me");
      expect(error).toMatchObject({ code: "unauthenticated", hint: expect.stringContaining("private key") });
    }
    const agent = await agentWith(app());
    const remove = sandbox.inject({ connection: "reset" });
    expect((await agent.fail("create_issue", ISSUE)).code).toBe("unavailable");
    remove();
    await agent.write("create_issue", ISSUE);
  });

  test("refuses at once a key that is none, without repeating it", () => {
    expect(() => serviceWith(app({ privateKey: privateKey.slice(0, 200) }))).toThrow(
      /^The app's private key is not[^-]*$/,
    );
  });
});

describe("an OAuth login", () => {
  const login = (options) => (github) => ({
    credential: oauthLogin(github, { clientId: "oauth", scopes: ["repo"], ...options }),
  });
  const inBrowser = (options) => login({ clientSecret: CLIENT_SECRET, browser: { port: 0 }, ...options });

  test("gives the device code as the result's text, and goes on once it is entered", async () => {
    const agent = await agentWith(login());
    const { code, message } = await agent.fail("get_me");
    expect(code).toBe("unauthenticated");
    await fetch(`${urlIn(message)}?login=contributor&user_code=${/code (\S+)/.exec(message)[1]}`);
    expect(await agent.call("get_me")).toMatchObject({ login: "contributor" });
    expect(requestsTo("/device/code")).toBe(1);
  });

  test.each(["v1", "v2", "v2 legacy"])("asks through a form, and still asks about the write (%s)", async (client) => {
    const asked = [];
    async function user({ message }) {
      if (asked.push(message) > 1) return { action: "decline" };
      await fetch(urlIn(message));
      return { action: "accept", content: {} };
    }
    const agent = await agentWith(inBrowser(), { client, user });
    expect(await agent.call("create_issue", ISSUE)).toMatchObject({ written: false, reason: "declined" });
    expect(asked).toEqual([expect.stringContaining("code_challenge_method=S256"), expect.stringContaining("Hello")]);
  });

  test.each(["legacy", { pin: "2026-07-28" }])("prefers URL elicitation (%j)", async (mode) => {
    const service = serviceWith(inBrowser());
    const http = await serveHttp({ port: 0, open: () => ({ caller: "user", service }) });
    const sdk = new Client(
      { name: "e2e", version: "1" },
      { capabilities: { elicitation: { url: {} } }, versionNegotiation: { mode } },
    );
    onTestFinished(() => sdk.close().then(() => http.close()));
    sdk.setRequestHandler("elicitation/create", async ({ params }) => (await fetch(params.url), { action: "accept" }));
    await sdk.connect(new StreamableHTTPClientTransport(new URL(http.url)));
    expect((await sdk.callTool({ name: "get_me", arguments: {} })).structuredContent.login).toBe("maintainer");
  });

  test("opens the browser, ignores a redirect with another state, and then stops listening", async () => {
    const opened = [];
    const agent = await agentWith(inBrowser({ browser: { port: 0, open: (url) => opened.push(url) } }));
    expect([urlIn((await agent.fail("get_me")).message)]).toEqual(opened);
    const callback = new URL(opened[0]).searchParams.get("redirect_uri");
    expect((await fetch(`${callback}?code=planted&state=other`)).status).toBe(400);
    await fetch(opened[0]);
    expect((await agent.call("get_me")).login).toBe("maintainer");
    await expect(fetch(callback)).rejects.toThrow("fetch failed");
  });

  test("refreshes a token that expires, without asking again", async () => {
    const agent = await agentWith(inBrowser({ clientId: "brief" }));
    await fetch(urlIn((await agent.fail("get_me")).message));
    for (let calls = 0; calls < 3; calls++) await agent.call("get_me");
    expect(requestsTo("/access_token")).toBeGreaterThanOrEqual(3);
    expect(requestsTo("/authorize")).toBe(1);
  });

  test.each([
    ["declines", {}, "decline", "", "did not sign in"],
    ["refuses on GitHub", {}, "accept", "&deny", "access_denied"],
    ["has a wrong secret", { clientSecret: "wrong" }, "accept", "", "incorrect_client_credentials"],
  ])("says so when the user %s, and starts over at the next call", async (_, options, action, extra, expected) => {
    const urls = [];
    async function user({ message }) {
      urls.push(urlIn(message));
      if (action === "accept") await fetch(urls.at(-1) + extra);
      return { action };
    }
    const agent = await agentWith(inBrowser(options), { user });
    expect((await agent.fail("get_me")).message).toContain(expected);
    await agent.fail("get_me");
    expect(new Set(urls).size).toBe(2);
  });

  test("names a callback port that is busy", async () => {
    const port = Number(new URL(sandbox.url).port);
    expect((await (await agentWith(inBrowser({ browser: { port } }))).fail("get_me")).message).toContain(
      `port ${port}`,
    );
  });

  test("hides the tools that its scopes do not cover, before anyone has signed in", async () => {
    const names = (await agentWith(login())).tools.map(({ name }) => name);
    expect(["create_issue", "create_gist", "delete_repository"].filter((name) => names.includes(name))).toEqual([
      "create_issue",
    ]);
  });
});

test("a call about one owner uses that owner's token, and any other the main one", async () => {
  const tokenOfOwner = ownerTokens({ HUBWARD_TOKEN_CONTRIBUTOR: ` ${sandbox.tokenOf("contributor")}\n` });
  const agent = await agentWith(() => ({ token: sandbox.token, tokenOfOwner }));
  expect((await agent.write("create_issue", ISSUE)).user.login).toBe("maintainer");
  expect((await agent.call("list_issues", { owner: "Contributor", repo: "notes" })).items).toHaveLength(1);
  expect((await agent.call("search_issues", { query: "Mine repo:contributor/notes" })).items).toHaveLength(1);
  expect((await agent.call("get_me")).login).toBe("maintainer");
  expect(ownerTokens({ HUBWARD_TOKEN_MY_ORG: "t" })("my-org")).toBe("t");
  expect(ownerTokens({ HUBWARD_TOKEN_MY_ORG: "", PATH: "/" })).toBeUndefined();
});

describe("a classic token's scopes", () => {
  const shown = async (service) =>
    (await service.listTools()).map(({ name }) => name).filter((name) => SOME.includes(name));
  const reader = () => serviceWith(() => ({ token: sandbox.tokenOf("reader") }));

  test("hide the tools that need others, at the cost of one request", async () => {
    const service = reader();
    expect(sandbox.journal).toEqual([]);
    expect([await shown(service), await shown(service)]).toEqual([
      ["get_me", "list_issues"],
      ["get_me", "list_issues"],
    ]);
    expect(sandbox.journal).toHaveLength(1);
  });

  test("are learnt through the connection pool when a proxy is set", async () => {
    vi.stubEnv("https_proxy", sandbox.url);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await shown(reader())).toEqual(["get_me", "list_issues"]);
    expect(sandbox.journal.map(({ method }) => method)).toEqual(["GET"]);
  });

  test("hide the same tools from `find_tools`", async () => {
    async function foundBy(token) {
      const agent = await createAgent(
        await connectClient(
          serviceWith(() => ({ token }), { discovery: "search" }),
          {},
        ),
      );
      onTestFinished(agent.close);
      return (await agent.call("find_tools", { query: "create a gist" })).items.map(({ name }) => name);
    }
    expect(await foundBy(sandbox.token)).toContain("create_gist");
    expect(await foundBy(sandbox.tokenOf("reader"))).not.toContain("create_gist");
  });

  test("hide the same tools from skills, however those are read", async () => {
    async function skillsOf(token) {
      const service = serviceWith(() => ({ token }), { tools: [...TOOLS, "list_gists", "read_resource"] });
      const listed = (await service.listTools()).map(({ name }) => name);
      const skills = await service.skills.list();
      const named = skills.flatMap(({ frontmatter }) => frontmatter["allowed-tools"]);
      expect(named.filter((name) => !listed.includes(name))).toEqual([]);
      const { uri } = skills.find(({ frontmatter }) => frontmatter["allowed-tools"].includes("list_gists"));
      const { signal } = new AbortController();
      const { structuredContent } = await service.callTool({ name: "read_resource", arguments: { uri }, signal });
      expect((await service.resources.read({ uri, signal })).contents[0].text).toBe(structuredContent.content);
      return structuredContent.content;
    }
    expect(await skillsOf(sandbox.token)).toContain("create_gist");
    expect(await skillsOf(sandbox.tokenOf("reader"))).not.toContain("create_gist");
  });

  test("count the scopes that they include", async () => {
    expect(await shown(serviceWith(() => ({ token: sandbox.token })))).toEqual(SOME);
  });

  test.each([{ status: 401 }, { connection: "hang" }])("hide nothing when GitHub answers %j", async (fault) => {
    sandbox.inject(fault);
    expect(await shown(reader())).toEqual(SOME);
  });

  test("are not asked of other kinds of token", async () => {
    expect(await shown(serviceWith(() => ({ token: "github_pat_fine" })))).toEqual(SOME);
    expect(sandbox.journal).toEqual([]);
  });
});

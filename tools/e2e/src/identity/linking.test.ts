import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { BUNDLE } from "../cli/command.ts";
import { runHere } from "../cli/here.mjs";
import { scratchFile } from "../harness/guard.ts";
import { useHub } from "../harness/hub.ts";
import { startIssuer } from "../harness/issuer.ts";
import { startGateway } from "./gateway.ts";
import { LINK_APP, LINK_KEY, scenario } from "./linking.ts";

const hub = await useHub({ scenario });
const OLD_SERVER = fileURLToPath(new URL("../../../../packages/mcp/test/old-server.mjs", import.meta.url));
/** Nothing is sent there: the browser below plays the TLS terminator. */
const PUBLIC = "https://mcp.example.com";
const PAGE = `${PUBLIC}/github/`;
const COMMENT = { owner: "maintainer", repo: "app", issue_number: 1, body: "Hello", confirm: true };

async function setUp(args = []) {
  const issuer = await startIssuer({ redirectUris: [`${PAGE}callback`] });
  const gateway = await startGateway([{ tools: "*", policy_input_mode: "allow" }], args, {
    GITHUB_HOST: hub.sandbox.url,
    GITHUB_PERSONAL_ACCESS_TOKEN: hub.sandbox.token,
    HUBWARD_PUBLIC_URL: PUBLIC,
    HUBWARD_OIDC_ISSUER: issuer.url,
    HUBWARD_OIDC_CLIENT_ID: issuer.dashboard.id,
    HUBWARD_OIDC_CLIENT_SECRET: issuer.dashboard.secret,
    HUBWARD_LINK_CLIENT_ID: LINK_APP.clientId,
    HUBWARD_LINK_CLIENT_SECRET: LINK_APP.clientSecret,
    HUBWARD_LINK_KEY: LINK_KEY,
  });

  /** A browser in which `account` is signed in at the issuer. It stops on its way to GitHub. */
  function browserOf(account) {
    const cookies = new Map();
    async function open(address, { method, origin = method && PUBLIC } = {}) {
      if (address.startsWith(issuer.url)) return open((await issuer.signIn(address, account)).href);
      if (!address.startsWith(PUBLIC)) return address;
      const headers = { cookie: [...cookies.values()].join("; "), ...(origin && { origin }) };
      const response = await fetch(new URL(address.slice(PUBLIC.length), gateway.url), {
        method,
        headers,
        redirect: "manual",
      });
      for (const [pair] of response.headers.getSetCookie().map((line) => line.split(";")))
        cookies.set(pair.split("=")[0], pair);
      return response.headers.has("location") ? open(response.headers.get("location")) : response.text();
    }
    const press = (button, options) => open(PAGE + button, { method: "POST", ...options });
    const link = async (login) => (await open(PAGE), open(await authorize(await press("link"), `login=${login}`)));
    return { open, press, link };
  }
  const agentOf = async (account) => gateway.connectWith((await issuer.tokens(account, `${PUBLIC}/mcp`)).access_token);
  return { gateway, browserOf, agentOf };
}

/** Where GitHub sends the browser back to. */
async function authorize(address, answer) {
  return (await fetch(`${address}&${answer}`, { redirect: "manual" })).headers.get("location");
}

async function call(agent, tool, args) {
  return JSON.parse((await agent.callTool(tool, args)).content[0].text);
}

test("a person is told how to link, then writes as themselves, until they unlink", async () => {
  const { gateway, browserOf, agentOf } = await setUp(["--mode", "transparent"]);
  const [alice, browser] = [await agentOf("alice"), browserOf("alice")];
  const told = { error: { code: "unauthenticated", message: expect.stringContaining(PAGE) } };
  expect(await alice.listTools()).not.toEqual([]);
  expect(await call(alice, "get_me")).toMatchObject(told);
  expect(await call(alice, "add_issue_comment", COMMENT)).toMatchObject(told);
  const steps = [{ tool: "add_issue_comment", arguments: { ...COMMENT, confirm: undefined } }];
  expect(JSON.stringify(await call(alice, "apply_changes", { steps, confirm: true }))).toContain(PAGE);
  await expect(alice.library.resources.read({ uri: "repo://maintainer/app/contents/README.md" })).rejects.toThrow(PAGE);
  expect(hub.sandbox.journal.filter(({ path }) => path.includes("/repos/"))).toEqual([]);

  expect(await browser.link("contributor")).toMatch(/alice@example.com.*contributor/s);
  expect(await call(alice, "add_issue_comment", COMMENT)).toMatchObject({ written: true });
  expect(await hub.github("GET /repos/maintainer/app/issues/1/comments")).toMatchObject([
    { user: { login: "contributor" } },
  ]);
  expect(await call(await agentOf("bob"), "get_me")).toMatchObject(told);
  const bot = await gateway.connectWith(await gateway.keys.add({ name: "ci", role: "caller" }));
  expect((await call(bot, "get_me")).login).toBe("maintainer");

  expect(await browser.press("unlink")).toContain("GitHub has revoked");
  expect(await call(alice, "get_me")).toMatchObject(told);

  await browser.link("outsider");
  expect((await call(alice, "get_me")).login).toBe("outsider");
  expect((await runHere(["keys", "links"], gateway.env)).stdout).toMatch(/user:alice@example.com +outsider/);
  await runHere(["keys", "unlink", "user:alice@example.com"], gateway.env);
  const revocations = () => hub.sandbox.journal.filter(({ path }) => path.endsWith("/grant"));
  await expect.poll(revocations, { timeout: 20_000 }).toMatchObject([{ status: 204 }, { status: 204 }]);
  expect(await call(alice, "get_me")).toMatchObject(told);
  const changes = [];
  for await (const { event } of gateway.audit.events())
    if (/inked/.test(event.reason) && event.by) changes.push(event.by);
  expect(changes).toEqual([
    ...Array.from({ length: 3 }, () => "user:alice@example.com"),
    expect.stringMatching(/^operator:/),
  ]);
});

test("a link is made only by the browser that began it, and only GitHub's server gets the token", async () => {
  const child = { command: process.execPath, args: [OLD_SERVER] };
  const mcpServers = { github: { command: process.execPath, args: [BUNDLE, "stdio"] }, other: child };
  const { gateway, browserOf, agentOf } = await setUp([
    "--servers",
    scratchFile("mcp.json", JSON.stringify({ mcpServers })),
  ]);
  const [alice, erin, stranger] = ["alice", "erin", "unverified"].map(browserOf);
  await Promise.all([alice.open(PAGE), erin.open(PAGE)]);
  await alice.press("link");

  // Erin passes on her way to GitHub, to get Alice's account, and then her way back, to give Alice hers.
  const erins = await erin.press("link");
  expect(await alice.open(await authorize(erins, "login=contributor"))).toContain("another browser");
  expect(await alice.open(await authorize(erins, "login=outsider"))).toContain("another browser");
  // A code that has leaked is of no use in an attempt of her own.
  const leaked = new URL(await authorize(await alice.press("link"), "login=contributor"));
  leaked.searchParams.set("state", new URL(erins).searchParams.get("state"));
  expect(await erin.open(leaked.href)).toContain("did not work");
  expect(await alice.open(await authorize(await alice.press("link"), "deny"))).toContain("refused");
  expect(await stranger.open(PAGE)).toContain("did not say who you are");
  expect(await stranger.press("link")).toContain("expired");
  expect(await gateway.links.list()).toEqual([]);

  const agent = await agentOf("alice");
  const before = (await agent.callTool("other__about")).structuredContent;
  expect((await call(agent, "github__get_me")).error.message).toContain(PAGE);
  await alice.link("contributor");
  for (const origin of ["http://localhost:3000", ""])
    expect(await alice.press("unlink", { origin })).toContain("Only the page");
  expect((await call(agent, "github__get_me")).login).toBe("contributor");
  expect((await agent.callTool("other__about")).structuredContent.pid).toBe(before.pid);
  await browserOf("bob").link("outsider");
  const { env } = (await (await agentOf("bob")).callTool("other__about")).structuredContent;
  expect(Object.keys(env).filter((name) => /TOKEN|LINK|OIDC/.test(name))).toEqual([]);
});

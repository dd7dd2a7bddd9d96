import { resolveHost } from "@hubward/github";
import { connect, serveHttp } from "@hubward/mcp";
import { createServer } from "@hubward/server";
import { httpSurface } from "@hubward/server/http";
import { describe, expect, onTestFinished, test } from "vitest";
import { useHub } from "../harness/hub.ts";
import { CLIENT_SECRET, scenario } from "../sign-in/apps.ts";

const { sandbox, mutations, github } = await useHub({ scenario });
const ISSUE = { owner: "maintainer", repo: "app", title: "Hello" };
const WELL_KNOWN = "/.well-known/oauth-protected-resource";

async function serve(options = {}, surface = {}) {
  const server = createServer({ host: resolveHost(sandbox.url), version: "0", ...options });
  const http = await serveHttp({ port: 0, ...httpSurface(server, surface) });
  onTestFinished(() => http.close().then(() => server.close()));
  const { origin } = new URL(http.url);
  const authorization = `Bearer ${sandbox.token}`;

  async function client(path, headers = {}, era = "modern") {
    const connection = await connect({ url: origin + path, headers: { authorization, ...headers } }, { era });
    onTestFinished(() => connection.close());
    return connection;
  }
  return {
    origin,
    client,
    names: async (path, headers) => (await (await client(path, headers)).listTools()).map(({ name }) => name),
    post: (path, headers = {}, message = { method: "tools/list" }) =>
      fetch(origin + path, {
        method: "POST",
        headers: {
          authorization,
          accept: "application/json, text/event-stream",
          "content-type": "application/json",
          ...headers,
        },
        body: JSON.stringify({ jsonrpc: "2.0", id: 1, ...message }),
      }),
  };
}

const among = (names, ...some) => some.filter((name) => names.includes(name));
const errorOf = ({ content }) => JSON.parse(content[0].text).error;

describe("routes and headers", () => {
  const SOME = ["issue_write", "list_issues", "issue_dependency_read", "create_gist", "list_gists"];

  test.each([
    ["/", {}, ["issue_write", "list_issues"]],
    ["/mcp/readonly/", {}, ["list_issues"]],
    ["/insiders", {}, ["issue_write", "list_issues", "issue_dependency_read"]],
    ["/x/gists", { "X-MCP-Toolsets": "issues" }, ["create_gist", "list_gists"]],
    [
      "/mcp/x/all/readonly/insiders",
      { "X-MCP-Readonly": "false" },
      ["list_issues", "issue_dependency_read", "list_gists"],
    ],
    [
      "/mcp",
      { "X-MCP-Toolsets": "gists, unknown", "X-MCP-Tools": "list_issues" },
      ["list_issues", "create_gist", "list_gists"],
    ],
    ["/mcp", { "X-MCP-Readonly": "ture", "X-MCP-Insiders": "OFF" }, ["list_issues"]],
    ["/mcp", { "X-MCP-Exclude-Tools": "list_issues" }, ["issue_write"]],
    [
      "/mcp",
      { "X-MCP-Exclude-Tools": '"Issue_*"', "X-MCP-Toolsets": "", "X-MCP-Insiders": '"false"' },
      ["list_issues"],
    ],
    ["/mcp?features=issues_granular,issue_dependencies", {}, ["list_issues", "issue_dependency_read"]],
    ["/mcp?features=issue_dependencies", { "X-MCP-Features": "issues_granular" }, ["list_issues"]],
  ])("%s with %j", async (path, headers, expected) => {
    expect(among(await (await serve()).names(path, headers), ...SOME)).toEqual(expected);
  });

  test("an old name selects or excludes its successor, and cannot be called", async () => {
    const { names, client } = await serve({ toolsets: ["all"], excludeTools: ["run_workflow"] });
    expect(await names("/", { "X-MCP-Tools": "list_workflows,cancel_workflow_run" })).toEqual(["actions_list"]);
    await expect((await client("/")).callTool("list_workflows")).rejects.toThrow("Unknown tool");
  });

  test("a restriction in the query is refused, not passed over", async () => {
    const response = await (await serve()).post("/mcp?read_only=true");
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining("X-MCP-Readonly")]);
  });

  test("no other path is served", async () => {
    const { post } = await serve();
    const paths = [
      "/read-only",
      "/mcp/READONLY",
      "/insiders/readonly",
      "/x",
      "/x/nothing",
      "/x/issues/x",
      "/mcpx",
      "//readonly",
      "/%72eadonly",
    ];
    for (const path of paths) expect([path, (await post(path)).status]).toEqual([path, 404]);
  });

  test.each([
    { "X-MCP-Tools": "no_such_tool" },
    { "X-MCP-Confirm": "some" },
    { "X-MCP-Exclude-Tools": "merge_pr" },
    { "X-MCP-Toolsets": "," },
    { "X-MCP-Read-Only": "true" },
    { "X-MCP-Lockdown-Mode": "true" },
    { "X-Hubward-Repos": "acme/app" },
    { "X-MCP-Repos": "" },
    { "X-MCP-Repos": "maintainer" },
    { authorization: "Bearer sk-of-another-service" },
    { authorization: "GitHub-Bearer ghp_abc" },
  ])("%j gets 400", async (headers) => {
    const response = await (await serve()).post("/mcp", headers);
    expect([response.status, sandbox.journal]).toEqual([400, []]);
    expect(await response.text()).not.toMatch(/sk-of|ghp_/);
  });
});

describe("a request only narrows", () => {
  test("the operator's tools and read-only mode", async () => {
    const { names, client } = await serve({ toolsets: ["issues"], readOnly: true });
    expect(await names("/x/all", { "X-MCP-Readonly": "false" })).toEqual(await names("/"));
    expect(await names("/", { "X-MCP-Tools": "list_gists,issue_write" })).toEqual([]);
    expect(await names("/insiders")).toContain("issue_dependency_read");
    await expect((await client("/x/all")).callTool("create_issue", { ...ISSUE, confirm: true })).rejects.toThrow(
      "Unknown tool",
    );
  });

  test.each([
    ["issue_write", "issues_granular", []],
    ["add_issue_comment", "issues_granular", []],
    ["list_issues", "issues_granular", ["update_issue_state", "add_issue_reaction"]],
  ])("with %s excluded, %s brings %j", async (excluded, feature, expected) => {
    const names = await (await serve({ excludeTools: [excluded] })).names(`/?features=${feature}`);
    expect(among(names, excluded, "update_issue_state", "add_issue_reaction")).toEqual(expected);
  });

  test.each([
    ["none", "all", "confirmation_required"],
    ["all", "none", "confirmation_required"],
    ["none", "Risky", undefined],
  ])("--confirm=%s with X-MCP-Confirm: %s", async (confirm, asked, code) => {
    const client = await (await serve({ confirm })).client("/x/essentials", { "X-MCP-Confirm": asked });
    expect([errorOf(await client.callTool("create_issue", ISSUE))?.code, mutations().length]).toEqual([
      code,
      code ? 0 : 1,
    ]);
  });

  test.each([
    [undefined, "Maintainer/App", undefined],
    [undefined, "contributor/*", "repo_not_allowed"],
    [["maintainer/*"], "maintainer/app, contributor/*", undefined],
    [["maintainer/*"], "maintainer/other", "repo_not_allowed"],
    [["contributor/*"], "maintainer/app", "repo_not_allowed"],
  ])("--repos %j with X-MCP-Repos: %s", async (repos, asked, code) => {
    const client = await (await serve({ repos })).client("/", { "X-MCP-Repos": asked });
    expect(errorOf(await client.callTool("list_issues", { owner: "maintainer", repo: "app" }))?.code).toBe(code);
  });

  test.each([
    [false, "false", true],
    [false, "true", false],
    [true, "false", false],
  ])("lockdown %s with X-MCP-Lockdown: %s", async (lockdown, asked, shown) => {
    await github("POST /repos/maintainer/app/issues", { title: "By a stranger" }, "contributor");
    const client = await (await serve({ lockdown })).client("/", { "X-MCP-Lockdown": asked });
    const { structuredContent } = await client.callTool("list_issues", { owner: "maintainer", repo: "app" });
    expect(JSON.stringify(structuredContent).includes("By a stranger")).toBe(shown);
  });

  test("and a legacy session does not outlive its narrowing", async () => {
    const { post } = await serve();
    const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "e2e", version: "1" } };
    const narrow = { "X-MCP-Exclude-Tools": "get_me" };
    const opening = await post("/readonly", narrow, { method: "initialize", params });
    const session = { "mcp-session-id": opening.headers.get("mcp-session-id") };
    const statuses = [
      await post("/", { ...session, ...narrow }),
      await post("/readonly", session),
      await post("/readonly", { ...session, ...narrow }),
    ];
    expect(statuses.map(({ status }) => status)).toEqual([404, 404, 200]);
  });
});

describe("without a token", () => {
  const forwarded = { "X-Forwarded-Host": "mcp.example.com, inner", "X-Forwarded-Proto": "https" };

  test.each([
    [{}, "/", "", "/"],
    [{}, "/mcp/x/issues/readonly", "", "/mcp/x/issues/readonly"],
    [{ trustProxyHeaders: true }, "/mcp", "https://mcp.example.com", "/mcp"],
    [
      { baseUrl: "https://hub.example/", basePath: "github/", trustProxyHeaders: true },
      "/readonly",
      "https://hub.example",
      "/github/readonly",
    ],
    [{ basePath: "/github" }, "/github/insiders", "", "/github/insiders"],
  ])("%j at %s leads to the metadata", async (surface, path, base, resource) => {
    const { origin, post } = await serve({}, surface);
    const refusal = await post(path, { authorization: "", ...forwarded });
    const place = WELL_KNOWN + resource.replace(/\/$/, "");
    expect([refusal.status, refusal.headers.get("www-authenticate")]).toEqual([
      401,
      `Bearer resource_metadata="${base || origin}${place}"`,
    ]);
    expect(await (await fetch(origin + place, { headers: forwarded })).json()).toEqual({
      resource: (base || origin) + resource,
      resource_name: "Hubward",
      authorization_servers: [`${sandbox.url}/login/oauth`],
      scopes_supported: expect.arrayContaining(["repo", "delete_repo"]),
      bearer_methods_supported: ["header"],
    });
  });

  test("the issuer can be replaced, and health is told without asking GitHub", async () => {
    const { origin } = await serve({}, { authorizationServer: "https://login.example" });
    expect((await (await fetch(origin + WELL_KNOWN)).json()).authorization_servers).toEqual(["https://login.example"]);
    expect([await (await fetch(`${origin}/healthz`)).json(), sandbox.journal]).toEqual([{ status: "ok" }, []]);
  });

  test("only a page of an allowed origin passes CORS", async () => {
    const { origin, post } = await serve();
    const ask = (page) =>
      fetch(`${origin}/mcp`, {
        method: "OPTIONS",
        headers: { origin: page, "access-control-request-headers": "x-mcp-tools" },
      });
    expect((await ask("http://localhost:6274")).headers.get("access-control-allow-headers")).toBe("x-mcp-tools");
    expect((await post("/", { origin: "http://localhost:6274" })).headers.get("access-control-allow-origin")).toBe(
      "http://localhost:6274",
    );
    const foreign = await ask("https://elsewhere.example");
    expect([foreign.status, foreign.headers.has("access-control-allow-origin")]).toEqual([403, false]);
  });
});

test("a scope challenge names what an OAuth token holds and lacks", async () => {
  const page = `${sandbox.url}/login/oauth/authorize?client_id=oauth&login=reader&redirect_uri=${sandbox.url}`;
  const code = new URL((await fetch(page, { redirect: "manual" })).headers.get("location")).searchParams.get("code");
  const body = new URLSearchParams({ client_id: "oauth", client_secret: CLIENT_SECRET, code });
  const form = await (await fetch(`${sandbox.url}/login/oauth/access_token`, { method: "POST", body })).text();
  const headers = { authorization: `Bearer ${new URLSearchParams(form).get("access_token")}` };
  const call = (name) => ({ method: "tools/call", params: { name, arguments: {} } });

  const { origin, post } = await serve({}, { scopeChallenge: true });
  const refusal = await post("/x/gists", headers, call("create_gist"));
  expect([refusal.status, refusal.headers.get("www-authenticate")]).toEqual([
    403,
    `Bearer error="insufficient_scope", scope="read:user gist", resource_metadata="${origin}${WELL_KNOWN}/x/gists", error_description="create_gist needs the scope gist"`,
  ]);
  expect((await post("/", headers, call("get_me"))).status).toBe(200);
  expect((await post("/", headers, call("create_gist"))).status).toBe(200);
  expect((await (await serve()).post("/x/gists", headers, call("create_gist"))).status).toBe(200);

  const searching = await serve({ discovery: "search" }, { scopeChallenge: true });
  const wrapped = (path, name) =>
    searching.post(path, headers, { method: "tools/call", params: { name, arguments: { tool: "create_gist" } } });
  expect((await wrapped("/", "call_write_tool")).headers.get("www-authenticate")).toContain('scope="read:user gist"');
  // More scopes would not help these.
  expect((await wrapped("/", "call_read_tool")).status).toBe(200);
  expect((await wrapped("/x/issues", "call_write_tool")).status).toBe(200);

  const linked = `issue_read get_issue pull_request_read get_pull_request get_file_contents get_commit compare_refs
    actions_get actions_list get_latest_release get_release_by_tag get_from_url read_resource`;
  for (const name of linked.split(/\s+/)) expect((await post("/x/all", headers, call(name))).status, name).toBe(200);
});

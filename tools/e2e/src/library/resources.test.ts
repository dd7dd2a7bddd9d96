import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ toolsets: ["default"] });
const { sha } = await hub.github("GET /repos/acme/app/commits/main");
const [run] = (await hub.github("GET /repos/acme/app/actions/runs?status=failure")).workflow_runs;
const [tag] = await hub.github("GET /repos/acme/app/tags");
const { resourceTemplates: templates } = await hub.sdk.listResourceTemplates();

const VALUES = {
  ...APP,
  branch: "sales-tax",
  sha,
  tag: tag.name,
  prNumber: "17",
  run_id: String(run.id),
  path: "README.md",
};
const variablesOf = ({ uriTemplate }) => uriTemplate.match(/\w+(?=\*?\})/g);
const uriOf = ({ uriTemplate }, values = VALUES) =>
  uriTemplate.replaceAll(/\{(\/?)(\w+)\*?\}/g, (_, slash, name) => slash + values[name]);
const read = async ({ sdk }, uri) => (await sdk.readResource({ uri })).contents[0];
const put = (path, bytes, branch) =>
  hub.github(`PUT /repos/acme/app/contents/${path}`, {
    message: "Add",
    content: Buffer.from(bytes).toString("base64"),
    branch,
  });

async function complete(
  { sdk },
  name,
  value,
  known = APP,
  template = templates.find((one) => variablesOf(one).includes(name)),
) {
  const ref = { type: "ref/resource", uri: template.uriTemplate };
  return (await sdk.complete({ ref, argument: { name, value }, context: { arguments: known } })).completion.values;
}

describe.each(["v1", "v2"])("through SDK %s", async (client) => {
  const agent = await hub.connect({ client });

  test("each repo:// template reads the file at its own ref", async () => {
    const fileAt = (name, path) =>
      read(
        agent,
        uriOf(
          templates.find((template) => template.name === name),
          { ...VALUES, path },
        ),
      );
    for (const template of templates.slice(0, 5)) {
      const uri = uriOf(template);
      expect(await read(agent, uri)).toEqual({ uri, mimeType: "text/markdown", text: expect.stringMatching(/^# /) });
    }
    const { content } = await agent.call("get_file_contents", { ...APP, ref: "sales-tax", path: "src/tax.js" });
    expect(await fileAt("repository_content_branch", "src/tax.js")).toMatchObject({
      mimeType: "text/plain",
      text: content,
    });
    expect((await fileAt("repository_content_pr", "src/tax.js")).text).toBe(content);
    for (const name of ["repository_content", "repository_content_commit", "repository_content_tag"]) {
      await expect(fileAt(name, "src/tax.js")).rejects.toMatchObject({
        code: -32602,
        data: { uri: expect.stringContaining("tax.js") },
      });
    }
  });

  test("a run and its details can be read, as resources or with read_resource", async () => {
    const [uri, details_uri] = templates.slice(5).map((template) => uriOf(template));
    const [plain, details] = [
      JSON.parse((await read(agent, uri)).text),
      JSON.parse((await read(agent, details_uri)).text),
    ];
    expect([plain.id, plain.jobs]).toEqual([run.id, undefined]);
    expect(details.jobs).toContainEqual(
      expect.objectContaining({ conclusion: "failure", steps: expect.any(Array), completed_at: expect.any(String) }),
    );
    expect(await agent.call("read_resource", { uri: details_uri })).toEqual({ kind: "run_details", ...details });
  });

  test("every variable is completed", async () => {
    expect(await complete(agent, "owner", "", {})).toEqual(["maintainer", "acme"]);
    expect(await complete(agent, "owner", "outsider", {})).toEqual(["outsider"]);
    expect((await complete(agent, "repo", "", { owner: "acme" })).toSorted()).toEqual(["app", "internal"]);
    expect(await complete(agent, "branch", "SALES")).toEqual(["sales-tax"]);
    expect(await complete(agent, "tag", tag.name.slice(1))).toEqual([tag.name]);
    expect(await complete(agent, "sha", sha.slice(0, 8))).toEqual([sha]);
    expect(await complete(agent, "prNumber", "17")).toEqual(["17"]);
    expect(await complete(agent, "run_id", "")).toContain(String(run.id));
    expect(await complete(agent, "path", "sr")).toEqual(["src/"]);
    expect(await complete(agent, "path", "src/ta")).toEqual([]);
    expect(await complete(agent, "path", "src/ta", { ...APP, prNumber: "17" })).toEqual(["src/tax.js"]);
  });
});

test("there is no resource for a log, and a run's details hold none of it", async () => {
  const agent = await hub.connect({ toolsets: ["all"] });
  const [{ resourceTemplates }, { resources }] = [
    await agent.sdk.listResourceTemplates(),
    await agent.sdk.listResources(),
  ];
  expect(resourceTemplates.map(({ uriTemplate }) => uriTemplate).filter((uri) => !uri.startsWith("repo://"))).toEqual([
    "actions://{owner}/{repo}/runs/{run_id}",
    "actions://{owner}/{repo}/runs/{run_id}/details",
  ]);
  expect(resources.filter(({ uri }) => !uri.startsWith("skill://"))).toEqual([]);
  const { jobs } = JSON.parse((await read(agent, `actions://acme/app/runs/${run.id}/details`)).text);
  for (const rest of [`runs/${run.id}/logs`, `jobs/${jobs[0].id}/logs`]) {
    await expect(read(agent, `actions://acme/app/${rest}`)).rejects.toMatchObject({ code: -32602 });
  }
  expect(hub.sandbox.journal.filter(({ path }) => path.includes("/logs"))).toEqual([]);
});

test("a resource is whole and byte for byte; read_resource gives the same in pages", async () => {
  const [text, pdf] = ["\uFEFFé\u200B\r\n".repeat(5000), Buffer.from("%PDF-1.4\n\xFF\x00", "latin1")];
  await hub.github("POST /repos/acme/app/git/refs", { ref: "refs/heads/fix/login", sha });
  await put("a%20b.txt", text, "fix/login");
  await put("a.pdf", pdf, "fix/login");
  const uri = "repo://acme/app/refs/heads/fix%2Flogin/contents/a%20b.txt";
  expect((await read(hub, uri)).text).toBe(text);
  const pages = await hub.pages("read_resource", { uri });
  expect([pages.length > 1, pages.map(({ content }) => content).join("")]).toEqual([true, text]);
  expect(await read(hub, "repo://acme/app/refs/heads/fix/login/contents/a.pdf")).toMatchObject({
    mimeType: "application/pdf",
    blob: pdf.toString("base64"),
  });
  expect(JSON.parse((await read(hub, "repo://acme/app/contents/src")).text).items).toContainEqual(
    expect.objectContaining({ path: "src/cart.js" }),
  );
});

test("a file that would not fit in a message is refused", async () => {
  await put("big.txt", "\u0001".repeat(2 ** 21), "sales-tax");
  await expect(read(hub, "repo://acme/app/refs/heads/sales-tax/contents/big.txt")).rejects.toMatchObject({
    data: { code: "too_large" },
  });
});

test("only a file at a full SHA may be cached, and never across callers", async () => {
  const hintsOf = async (uri) =>
    (({ ttlMs, cacheScope }) => [ttlMs > 0, cacheScope])(await hub.sdk.readResource({ uri }));
  expect(await hintsOf(`repo://acme/app/sha/${sha}/contents/package.json`)).toEqual([true, "private"]);
  expect(await hintsOf("repo://acme/app/contents/package.json")).toEqual([false, "private"]);
});

test.for([
  [{ toolsets: ["context", "issues"] }, []],
  [{ toolsets: ["context", "ci"] }, ["workflow_run", "workflow_run_details"]],
  [{ toolsets: ["all"], excludeTools: ["get_file_contents", "actions_list"] }, ["workflow_run"]],
  [{ toolsets: ["all"], excludeTools: ["get_file_contents", "actions_get"] }, []],
])("with %j, only %j can be listed, read or completed", async ([selection, names]) => {
  const agent = await hub.connect(selection);
  expect((await agent.sdk.listResourceTemplates()).resourceTemplates.map(({ name }) => name)).toEqual(names);
  for (const template of templates.filter(({ name }) => !names.includes(name))) {
    await expect(read(agent, uriOf(template))).rejects.toMatchObject({ data: { code: "forbidden" } });
    await expect(complete(agent, "repo", "", APP, template)).rejects.toMatchObject({ code: -32602 });
    expect(await agent.fail("read_resource", { uri: uriOf(template) })).toMatchObject({ code: "forbidden" });
  }
  expect(hub.sandbox.journal).toEqual([]);
});

test("a completion without its context, or of something missing, is empty", async () => {
  expect(await complete(hub, "branch", "", {})).toEqual([]);
  expect(await complete(hub, "repo", "", { owner: "acme user:outsider" })).toEqual([]);
  expect(await complete(hub, "path", "nowhere/")).toEqual([]);
});

const [outside, inside] = [await hub.connect({ repos: ["acme/internal"] }), await hub.connect({ repos: ["ACME/App"] })];

test.for(templates)("--repos confines $name and its completions", async (template) => {
  const refusal = { data: { code: "repo_not_allowed" } };
  await expect(read(outside, uriOf(template))).rejects.toMatchObject(refusal);
  for (const name of variablesOf(template).slice(2))
    await expect(complete(outside, name, "", APP, template)).rejects.toMatchObject(refusal);
  expect(hub.sandbox.journal).toEqual([]);

  expect((await read(inside, uriOf(template))).text).toBeTruthy();
  expect(await complete(inside, "owner", "", {}, template)).toEqual(["acme"]);
  expect(await complete(inside, "repo", "", { owner: "acme" }, template)).toEqual(["app"]);
  await expect(complete(inside, "repo", "", { owner: "outsider" }, template)).rejects.toMatchObject(refusal);
});

test("--repos follows a renamed repository to its present name", async () => {
  const agent = await hub.connect({ repos: ["acme/cart"] });
  await expect(read(agent, "repo://acme/cart/contents/README.md")).rejects.toMatchObject({
    data: { code: "repo_not_allowed" },
  });
});

test("lockdown withholds an outsider's pull request", async () => {
  const agent = await hub.connect({ lockdown: true });
  const uri = (number) => `repo://acme/app/refs/pull/${number}/head/contents/README.md`;
  await expect(read(agent, uri(19))).rejects.toMatchObject({ data: { code: "lockdown" } });
  await expect(complete(agent, "path", "", { ...APP, prNumber: "19" })).rejects.toMatchObject({
    data: { code: "lockdown" },
  });
  expect(await agent.fail("read_resource", { uri: uri(19) })).toMatchObject({ code: "lockdown" });
  expect(await complete(agent, "prNumber", "19")).toEqual([]);
  expect((await read(agent, uri(17))).text).toBeTruthy();
});

test("reads and completions share the tools' rate limit", async () => {
  const agent = await hub.connect({ rateLimit: 2 });
  await read(agent, "repo://acme/app/contents/README.md");
  await complete(agent, "branch", "");
  await expect(read(agent, "repo://acme/app/contents/README.md")).rejects.toMatchObject({
    data: { code: "rate_limited" },
  });
  await expect(complete(agent, "branch", "")).rejects.toMatchObject({ data: { code: "rate_limited" } });
  expect(await agent.fail("get_me")).toMatchObject({ code: "rate_limited" });
});

test.for(["toolsets", "skills", "search"])("the instructions fit every host under --discovery=%s", (discovery) => {
  const { instructions } = hub.service({ discovery, toolsets: ["all"] });
  expect(instructions.length).toBeLessThan(2048);
  expect(instructions.match(/\w+(?=:\/\/)/g)).toEqual(
    discovery === "skills" ? ["skill"] : ["repo", "actions", "skill"],
  );
});

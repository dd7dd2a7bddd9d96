import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { BUNDLE } from "../cli/command.ts";
import { policyText, scratchFile } from "../harness/guard.ts";

// What differs is listed under "The relay" in docs/reference/proxy.md, and taken out by `withoutDocumented`.

const EVERYTHING = policyText({
  rules: [{ tools: "*", policy_input_mode: "allow" }],
  resources: "**",
  prompts: "*",
  server_requests: ["url_elicitation", "roots", "sampling"],
});
const ABLE = { elicitation: { form: {}, url: {} }, roots: { listChanged: true }, sampling: {} };

const scriptOf = (name) => createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-${name}/dist/index.js`);

async function listenOnLoopback(name) {
  const preload = new URL("on-loopback.mjs", import.meta.url).href;
  const child = spawn(process.execPath, ["--import", preload, scriptOf(name), "streamableHttp"], {
    env: {},
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (text) => (output += text));
  while (!/http:\S+\n/.test(output)) await once(child.stdout, "data");
  return /http:\S+/.exec(output)[0];
}

/** All that a host sees while it plays `script` on a server of its own, directly or through the built proxy. */
async function record({ server, url, capabilities, script }, isProxied) {
  const policy = scratchFile("policy.json", EVERYTHING);
  const folder = realpathSync(dirname(policy));
  const root = join(folder, "root");
  mkdirSync(root);
  const own = [scriptOf(server), ...(server === "filesystem" ? [root] : [])];
  const proxy = [BUNDLE, "proxy", "--policy", policy, ...(url ? ["--url", url] : ["--", process.execPath, ...own])];
  const env = { HUBWARD_HOME: folder, MEMORY_FILE_PATH: join(folder, "memory.jsonl") };
  const transport =
    url && !isProxied
      ? new StreamableHTTPClientTransport(new URL(url))
      : new StdioClientTransport({ command: process.execPath, args: isProxied ? proxy : own, env, stderr: "ignore" });

  const seen = { answers: [], asked: new Set(), told: new Set() };
  const host = { roots: [root] };
  const client = new Client({ name: "host", version: "1" }, { capabilities });
  client.fallbackRequestHandler = async ({ method, params }) => {
    seen.asked.add(JSON.stringify({ method, params }, sorted));
    if (method === "roots/list")
      return { roots: host.roots.map((path) => ({ uri: pathToFileURL(path).href, name: "Work" })) };
    if (method === "sampling/createMessage")
      return { role: "assistant", model: "m", content: { type: "text", text: "Fine" } };
    return params.mode === "url" ? { action: "decline" } : { action: "accept", content: { name: "Ada", integer: 7 } };
  };
  client.removeNotificationHandler("notifications/progress");
  client.fallbackNotificationHandler = async ({ method, params }) => {
    // A server adds tools as it starts, which the proxy has seen before its host has come.
    if (!method.endsWith("/list_changed")) seen.told.add(JSON.stringify({ method, params }, sorted));
  };
  await client.connect(transport);
  onTestFinished(() => client.close());

  const attempt = (method, params) =>
    client.request({ method, params }, ResultSchema).catch(({ code, message, data }) => ({ code, message, data }));
  async function ask(method, params) {
    const answer = await attempt(method, params);
    seen.answers.push({ method, params, answer });
    return answer;
  }
  const call = (name, args = {}, _meta) => ask("tools/call", { name, arguments: args, _meta });
  const hear = (words) => vi.waitFor(() => expect([...seen.told].join()).toContain(words), 15_000);
  await script({ ask, call, attempt, hear, client, host, root, capabilities });

  const shown = {
    instructions: client.getInstructions(),
    capabilities: withoutDocumented(client.getServerCapabilities()),
    answers: seen.answers,
    asked: [...seen.asked].toSorted(),
    told: [...seen.told].toSorted(),
  };
  // What differs between any two runs.
  return JSON.parse(
    JSON.stringify(shown)
      .replaceAll(folder, "FOLDER")
      .replaceAll(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, "ID")
      .replaceAll(/\d+:\d\d:\d\d/g, "TIME"),
  );
}

function sorted(_key, value) {
  return value?.constructor === Object ? Object.fromEntries(Object.entries(value).toSorted()) : value;
}

function withoutDocumented({ tasks: _tasks, ...capabilities }) {
  return JSON.parse(JSON.stringify(capabilities, (key, value) => (key === "listChanged" ? undefined : value)));
}

/** It leaves out `gzip-file-as-resource`, which fetches a URL, and the tools whose answers are random or need tasks. */
async function playEverything({ ask, call, hear, capabilities }) {
  await ask("ping");
  await call("echo", { message: 'Grüße, "\u0000" \u{1F600}\n' });
  await call("echo", { message: 5 });
  await call("get-sum", { a: 0.1, b: -2e300 });
  await call("get-sum", { a: 1, b: 2, unnamed: true });
  await call("get-tiny-image");
  await call("get-annotated-message", { messageType: "error", includeImage: true });
  await call("get-resource-links", { count: 3 });
  await call("get-resource-reference", { resourceId: 2 });
  await call("get-structured-content", { location: "Chicago" });
  await call("trigger-long-running-operation", { duration: 0.02, steps: 2 }, { progressToken: "mine" });
  await hear('"progress":2');
  for (const list of ["tools", "prompts", "resources/templates"]) await ask(`${list}/list`);

  const [{ uri }] = (await ask("resources/list")).resources;
  for (const one of [uri, "demo://resource/dynamic/text/1", "demo://nothing"])
    await ask("resources/read", { uri: one });
  await ask("prompts/get", { name: "simple-prompt" });
  await ask("prompts/get", { name: "args-prompt", arguments: { city: "Oslo" } });
  await ask("prompts/get", { name: "no-such-prompt" });
  await ask("completion/complete", {
    ref: { type: "ref/prompt", name: "completable-prompt" },
    argument: { name: "name", value: "" },
    context: { arguments: { department: "Sales" } },
  });

  if (capabilities.roots) {
    await hear("Roots updated");
    await call("get-roots-list");
    await call("trigger-sampling-request", { prompt: "How are you?" });
    await call("trigger-elicitation-request");
    await call("trigger-url-elicitation", { url: "https://example.com/in" });
    await call("trigger-url-elicitation", { url: "https://example.com/in", errorPath: true });
  }

  await ask("resources/subscribe", { uri });
  await hear("Received Subscribe");
  await call("toggle-subscriber-updates");
  await hear("resources/updated");
  await call("toggle-subscriber-updates");
  await ask("logging/setLevel", { level: "error" });
  await ask("resources/unsubscribe", { uri });
}

async function playFilesystem({ ask, call, attempt, client, host, root }) {
  const [path, inner] = [join(root, "a é.txt"), join(root, "inner")];
  writeFileSync(join(root, "dot.png"), Buffer.from([0x89, 0x50, 0, 0xff]));
  await ask("tools/list");
  await call("write_file", { path, content: "one\r\ntwo\nthree" });
  await call("edit_file", { path, edits: [{ oldText: "two", newText: "2" }], dryRun: true });
  await call("edit_file", { path, edits: [{ oldText: "none", newText: "" }] });
  await call("read_text_file", { path, head: 2 });
  await call("read_media_file", { path: join(root, "dot.png") });
  await call("read_multiple_files", { paths: [path, join(root, "missing")] });
  await call("read_text_file", { path: join(root, "..", "policy.json") });
  for (let twice = 0; twice < 2; twice++) await call("create_directory", { path: inner });
  await call("move_file", { source: path, destination: join(inner, "b.txt") });
  await call("directory_tree", { path: root });
  await call("list_directory", { path: root });
  await call("search_files", { path: root, pattern: "**/*.txt" });

  host.roots = [inner];
  await client.sendRootsListChanged();
  const allowed = async () =>
    (await attempt("tools/call", { name: "list_allowed_directories", arguments: {} })).content[0].text;
  await expect.poll(allowed, { timeout: 15_000 }).toContain(inner);
  await call("list_directory", { path: root });
}

async function playMemory({ ask, call, hear }) {
  const entities = ["Ada", "Engine"].map((name) => ({ name, entityType: "thing", observations: [`${name} exists`] }));
  await ask("tools/list");
  const [{ uri }] = (await ask("resources/list")).resources;
  await ask("resources/subscribe", { uri });
  for (let twice = 0; twice < 2; twice++) await call("create_entities", { entities });
  await hear("resources/updated");
  await call("create_relations", { relations: [{ from: "Ada", to: "Engine", relationType: "programs" }] });
  await call("add_observations", { observations: [{ entityName: "Nobody", contents: ["?"] }] });
  await call("search_nodes", { query: "ada" });
  await call("delete_entities", { entityNames: ["Engine"] });
  await call("read_graph");
  await ask("resources/read", { uri });
  await ask("prompts/list");
}

test.for([
  { server: "everything", transport: "stdio", capabilities: ABLE, script: playEverything },
  { server: "everything", transport: "HTTP", capabilities: ABLE, script: playEverything },
  { server: "everything", transport: "stdio, to a host that can do nothing", capabilities: {}, script: playEverything },
  { server: "filesystem", transport: "stdio", capabilities: ABLE, script: playFilesystem },
  { server: "memory", transport: "stdio", capabilities: {}, script: playMemory },
])("server-$server over $transport looks the same through a proxy that allows everything", async (way) => {
  const [direct, proxied] = await Promise.all(
    [false, true].map(async (isProxied) =>
      record({ ...way, url: way.transport === "HTTP" && (await listenOnLoopback(way.server)) }, isProxied),
    ),
  );
  expect(direct.answers.filter(({ answer }) => answer.content && !answer.isError).length).toBeGreaterThan(5);
  expect(proxied).toEqual(direct);
});

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { assets } from "@hubward/dashboard";
import { connect, type Opened, type Service } from "@hubward/mcp";
import { createProxy, type ProxyOptions, recordsIn } from "@hubward/proxy";
import { serveDashboard } from "@hubward/proxy/dashboard";
import { httpSurface } from "@hubward/server/http";
import { openStore } from "@hubward/store";
import { commandLine } from "../advice.ts";
import { startBuiltIn } from "../built-in.ts";
import { composeWith } from "../compose.ts";
import { listen, welcome } from "../listening.ts";
import { LISTEN, SERVER } from "../options/tables.ts";
import { serverForUndo } from "../records/undo-server.ts";
import type { Invocation } from "../subcommands.ts";
import { print, warn } from "../terminal.ts";
import { version } from "../version.ts";

const POLICY = `# Edit this file while the demo runs: the first rule that matches a call decides it.
version: hubward-policy/v1
rules:
  - name: reads
    effects: read
    policy_input_mode: allow
  # The server still has the user confirm each of these.
  - name: writes
    effects: [write, risky]
    policy_input_mode: allow
  # Merging and deleting wait for a person in the dashboard.
  - name: hard-to-undo
    effects: destructive
    policy_input_mode: review_required
`;

const MERGE = "call merge_pull_request --owner acme --repo app --pull-number 16 --merge-method squash".split(" ");

export async function run({ options, lifetime }: Invocation): Promise<void> {
  const { port, listenHost: host, allowedHosts } = options(LISTEN);
  const given = options(SERVER);
  const values = { ...given, sandbox: given.sandbox || true };

  const folder = await mkdtemp(join(tmpdir(), "hubward-demo-"));
  await lifetime.own({ close: () => rm(folder, { recursive: true, force: true }) });
  const policy = join(folder, "policy.yaml");
  await writeFile(policy, POLICY);
  const store = await lifetime.own(openStore(join(folder, "hubward.db")));
  const builtIn = await startBuiltIn(values, lifetime, { journal: store });

  // The server's own routes, headers and tokens work as in `hubward http`: each choice of them has its own service.
  const surface = httpSurface(builtIn.server, { defaultToken: builtIn.sandboxToken });
  const services = new Map<string | undefined, Service>();
  const reach: ProxyOptions["open"] = ({ credential }, connecting) => {
    const service = services.get(credential);
    if (!service) throw new Error("The proxy asked for a server that no request has opened");
    return connect({ service }, connecting);
  };
  const proxy = await lifetime.own(
    createProxy({
      policy,
      compose: composeWith(),
      mode: "transparent",
      server: "sandbox",
      trusted: true,
      open: reach,
      store,
      version,
      log: warn,
    }),
  );
  async function open(request: Request): Promise<Opened | Response> {
    const opened = await surface.open(request);
    if (opened instanceof Response) return opened;
    services.set(opened.caller, opened.service);
    return { ...opened, service: await proxy.serviceFor({ name: "agent", credential: opened.caller }) };
  }

  const { url } = await lifetime.own(listen({ ...surface, host, allowedHosts, open }, port, builtIn));
  // The dashboard lists the tools once the proxy has seen the server.
  await open(new Request(url));
  const [records, atTerminal] = [recordsIn(store), process.stdout.isTTY];
  const openServer = serverForUndo(values, lifetime, { journal: store, destination: builtIn });
  const dashboard = await lifetime.own(serveDashboard({ records, assets, atTerminal, openServer }));
  // Anyone may have this key: it opens only a store and a GitHub that are thrown away.
  const key = atTerminal ? undefined : await records.keys.add({ name: "demo", role: "reviewer" });
  const merge = `, such as this one:\n\n  ${commandLine(...MERGE, "--url", url)}\n`;
  print(`${await welcome(url, builtIn, values)}

For one host's own form of the entry:

  ${commandLine("config", "HOST", "--url", url)}

The dashboard is at ${dashboard.url}${key ? `\nIt will ask for this reviewer's key, since the demo has no terminal: ${key}` : ""}
Calls pass through the policy in ${policy}
Merges and deletions wait in the dashboard for your review${values.sandbox === true ? merge : "."}
Once you have approved a call, make it again and it runs.

Ctrl+C stops it.`);
  await lifetime.serve();
}

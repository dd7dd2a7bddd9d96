import { localUser, restrictionMeant } from "@hubward/core/internal";
import { serveStdio } from "@hubward/mcp";
import { peekCapabilities } from "@hubward/mcp/internal";
import { ChildPool, createGateway, createProxy, type PolicyProxy, recordsIn } from "@hubward/proxy";
import { openStore } from "@hubward/store";
import { storeKind } from "@hubward/store/internal";
import { commandLine } from "../advice.ts";
import { composeWith } from "../compose.ts";
import { Log } from "../log.ts";
import { TEAM_DASHBOARD } from "../options/dashboard-tables.ts";
import { LINKING, OIDC } from "../options/identity-tables.ts";
import { NOTIFY } from "../options/notify-tables.ts";
import { RETENTION } from "../options/audit-tables.ts";
import { STORE, TEAM } from "../options/proxy-tables.ts";
import { SERVERS } from "../options/servers-tables.ts";
import { BUILT_IN_ONLY, STAGE } from "../options/tables.ts";
import { startServing } from "../serving/serving.ts";
import { askForHost, FOR_ONE_AGENT, openStaging } from "../staging.ts";
import type { Invocation } from "../subcommands.ts";
import { warn } from "../terminal.ts";
import { version } from "../version.ts";
import { namesServer, wrap, WRAPPING } from "../wrapped.ts";

const STOP_MS = 500;

interface Started {
  proxy: PolicyProxy;
  secrets: string[];
}

export async function run({ options, lifetime, wrapped }: Invocation): Promise<void> {
  const values = options({
    ...WRAPPING,
    ...SERVERS,
    ...TEAM,
    ...OIDC,
    ...LINKING,
    ...TEAM_DASHBOARD,
    ...NOTIFY,
    ...STORE,
    ...RETENTION,
    ...STAGE,
  });
  const { policy, serverId, mode, listen } = values;
  if (policy === undefined)
    throw new Error(`Give a policy with --policy FILE. To write one: ${commandLine("policy", "init", "policy.yaml")}`);
  if (listen && storeKind(values.store ?? "") === "memory")
    throw new Error("--listen needs a store that `hubward keys` can reach, which `--store memory` is not.");
  if (listen && values.stage !== undefined) throw new Error(FOR_ONE_AGENT);
  if (values.oidcIssuer && !listen) throw new Error("--oidc-issuer is for a gateway, which needs --listen.");
  if (values.url) refuseIdleRestrictions(values);

  const log = new Log(values);
  const store = await lifetime.own(openStore(values.store));
  const records = recordsIn(store);
  const { keys, pruning } = records;
  const pool = new ChildPool({ maxChildren: values.maxChildren, idleMs: values.childIdle });
  const common = { policy, mode, pool, journalDays: values.journalDays, store, version, log: log.write };
  const wrapping = {
    store,
    log: log.write,
    callersVariables: async () => (listen ? await keys.list() : []).flatMap((key) => key.credential_variable ?? []),
  };

  async function startGateway(file: string): Promise<Started> {
    const { openServers } = await import("../servers/open.ts");
    const servers = await openServers(file, values, lifetime, wrapping);
    const gateway = createGateway({ ...common, ...servers, compose: composeWith(), waitMs: values.serversWait });
    return { proxy: await lifetime.own(gateway), secrets: servers.secrets };
  }

  async function startProxy(): Promise<Started> {
    const start = { staging: values.stage !== undefined };
    const { id, isBuiltIn, ...server } = await wrap(values, wrapped, lifetime, { ...wrapping, start });
    const compose = (await openStaging(values, isBuiltIn ? undefined : () => askForHost(server.open))) ?? composeWith();
    const proxy = createProxy({ ...common, ...server, compose, serverId, server: id, trusted: isBuiltIn });
    return { proxy: await lifetime.own(proxy), secrets: server.secrets };
  }

  const { proxy, secrets } = await (values.servers === undefined ? startProxy() : startGateway(values.servers));
  const notifier = values.notifyUrl
    ? await lifetime.own(
        (await import("../team/notify.ts")).startNotifying(values.notifyUrl, values, {
          store,
          secrets,
          log: log.write,
        }),
      )
    : undefined;
  if (values.auditDays) await lifetime.own(pruning.retain(values.auditDays, log.write));
  // A host that stops us would have stopped its server at once, and will not wait for long.
  const serving = await startServing(log, lifetime, namesServer(values, wrapped) && !listen ? STOP_MS : undefined);

  if (listen) {
    const { runForTeam } = await import("../team/run.ts");
    return runForTeam(listen, values, { proxy, pool, store, records, notifier, serving, log, lifetime });
  }
  const capabilities = process.stdin.isTTY ? undefined : await peekCapabilities(process.stdin);
  const service = await proxy.serviceFor({ name: localUser(), isLocal: true, capabilities });
  const { closed } = await serving.own(serveStdio(serving.wrap(service)));
  if (process.stdin.isTTY)
    warn("Waiting for an MCP host on stdin. To try the policy yourself, see `hubward policy --help`.");
  await lifetime.serve(closed);
}

/** The flags of the built-in server conflict with `--url`; its variables would be passed over in silence. */
function refuseIdleRestrictions(values: Record<string, unknown>): void {
  for (const [name, { variable }] of Object.entries(BUILT_IN_ONLY)) {
    if (values[name] && restrictionMeant(name))
      throw new Error(
        `${variable} does nothing for the server at --url. Unset it, and restrict that server or the policy.`,
      );
  }
}

import { localUser } from "@hubward/core/internal";
import { connect, type Connection, type ConnectOptions, type Service } from "@hubward/mcp";
import type { ServerOptions } from "@hubward/server";
import type { Store } from "@hubward/store";
import { localService } from "../built-in.ts";
import { warn } from "../terminal.ts";
import { version } from "../version.ts";
import { wrap } from "../wrapped.ts";
import type { Job } from "./job.ts";

/** No model reads these results, so they need not be short. */
const MAX_RESULT_BYTES = 4 * 2 ** 20;

interface Parts extends Pick<ConnectOptions, "onQuestion"> {
  store: Store;
  compose: ServerOptions["compose"];
}

/** Connects to the built-in server, behind the proxy if there is a policy. */
export async function connectToServer(job: Job, parts: Parts): Promise<Connection> {
  const { store, compose, onQuestion } = parts;
  const { servers, policy } = job.values;
  if (servers !== undefined && policy === undefined) throw new Error("--servers needs the gateway's --policy too.");
  const service =
    policy === undefined
      ? (await localService(serverValuesOf(job), job.lifetime, { journal: store, compose, everyTool: true })).service
      : await (servers === undefined ? startProxy(job, policy, parts) : startGateway(job, policy, servers, parts));
  return job.lifetime.own(await connect({ service }, { onQuestion, info: { name: "hubward", version } }));
}

/** A step may use any tool, unless the options choose some. */
export function serverValuesOf({ values }: Job): Job["values"] {
  const { toolsets, tools, maxResultBytes = MAX_RESULT_BYTES } = values;
  return {
    ...values,
    toolsets: toolsets ?? (tools ? undefined : ["all"]),
    tools: [...(tools ?? []), "apply_changes", "undo_changes"],
    discovery: undefined,
    store: undefined,
    maxResultBytes,
  };
}

async function startProxy(job: Job, policy: string, { store, compose }: Parts): Promise<Service> {
  const { values, lifetime } = job;
  const { createProxy } = await import("@hubward/proxy");
  const start = { compose, everyTool: true };
  const { id: server, secrets, open } = await wrap(serverValuesOf(job), [], lifetime, { store, start });
  const { serverId, mode, journalDays } = values;
  const options = { policy, serverId, mode, journalDays, compose, server, open, secrets, store, version };
  const proxy = await lifetime.own(createProxy({ ...options, trusted: true, log: warn }));
  return proxy.serviceFor({ name: localUser(), isLocal: true });
}

async function startGateway(
  { values, lifetime }: Job,
  policy: string,
  file: string,
  { store, compose }: Parts,
): Promise<Service> {
  const [{ createGateway }, { openServers }] = await Promise.all([
    import("@hubward/proxy"),
    import("../servers/open.ts"),
  ]);
  const servers = await openServers(file, values, lifetime, { store, start: { everyTool: true }, log() {} });
  const { mode, journalDays, serversWait: waitMs } = values;
  const options = { policy, mode, journalDays, waitMs, compose, store, version, log: warn };
  const gateway = await lifetime.own(createGateway({ ...options, ...servers }));
  return gateway.serviceFor({ name: localUser(), isLocal: true });
}

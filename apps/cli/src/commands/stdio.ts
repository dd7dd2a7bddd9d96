import { stringifyJson } from "@hubward/core/internal";
import { serveStdio } from "@hubward/mcp";
import { localService } from "../built-in.ts";
import { APP, OAUTH, SERVER, SERVER_STORE, STAGE } from "../options/tables.ts";
import { startServing } from "../serving/serving.ts";
import { openStaging } from "../staging.ts";
import type { Invocation } from "../subcommands.ts";
import { warn } from "../terminal.ts";

export async function run({ options, lifetime }: Invocation): Promise<void> {
  const values = options({ ...SERVER, ...SERVER_STORE, ...STAGE, ...APP, ...OAUTH });
  const { service, log } = await localService(values, lifetime, { compose: await openStaging(values) });
  // The list waits for GitHub to name the token's scopes, which it can do during the handshake.
  Promise.resolve(service.listTools()).catch(() => {});
  const record = (direction: string, message: object): void => log.write(`${direction} ${stringifyJson(message)}`);
  const serving = await startServing(log, lifetime);
  const { closed } = await serving.own(
    serveStdio(serving.wrap(service), process.stdin, process.stdout, values.enableCommandLogging ? record : undefined),
  );
  if (process.stdin.isTTY) warn("Waiting for an MCP host on stdin. To try a tool yourself, see `hubward call --help`.");
  await lifetime.serve(closed);
}

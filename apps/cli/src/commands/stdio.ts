import { serveStdio } from "@hubward/mcp";
import { localService } from "../built-in.ts";
import { SERVER } from "../options/tables.ts";
import type { Invocation } from "../subcommands.ts";
import { warn } from "../terminal.ts";

export async function run({ options, lifetime }: Invocation): Promise<void> {
  const { closed } = await lifetime.own(serveStdio(await localService(options(SERVER), lifetime)));
  if (process.stdin.isTTY) warn("Waiting for an MCP host on stdin. To try a tool yourself, see `hubward call --help`.");
  await lifetime.serve(closed);
}

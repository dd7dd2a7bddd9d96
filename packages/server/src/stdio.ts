import { resolveHost } from "@hubward/github";
import { findToken } from "@hubward/github/internal";
import { localUser } from "@hubward/core/internal";
import { serveStdio } from "@hubward/mcp";
import { createServer } from "./server.ts";
import type { ServerOptions } from "./settings.ts";

/**
 * Serves one client on stdin and stdout until it leaves. The host is `GITHUB_HOST` and the token is found as the
 * command finds it; the only other variable read is `HUBWARD_HOME`.
 */
export async function runStdioServer(options: Omit<ServerOptions, "host">): Promise<void> {
  const host = resolveHost(process.env.GITHUB_HOST);
  const server = createServer({ log: (line) => void process.stderr.write(`${line}\n`), ...options, host });
  try {
    const found = await findToken(host, process.env);
    await serveStdio(server.serviceFor({ id: localUser(), token: found?.token })).closed;
  } finally {
    await server.close();
  }
}

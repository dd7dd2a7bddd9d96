import { type HttpHandle, serveHttp } from "@hubward/mcp";
import { httpSurface } from "@hubward/server/http";
import { commandLine, hostEntry } from "../advice.ts";
import { type BuiltIn, startBuiltIn } from "../built-in.ts";
import { LISTEN, SERVER, SERVER_STORE, type ServerValues, SURFACE } from "../options/tables.ts";
import { isPortBusy, portBusy } from "../port.ts";
import type { Invocation } from "../subcommands.ts";
import { print, warn } from "../terminal.ts";

const DEFAULT_PORT = 8082;

export async function run({ options, lifetime }: Invocation): Promise<void> {
  const { port, listenHost, allowedHosts: names = [] } = options(LISTEN);
  const reached = options(SURFACE);
  const allowedHosts = reached.baseUrl ? [...names, new URL(reached.baseUrl).hostname] : names;
  const values = options({ ...SERVER, ...SERVER_STORE });
  const builtIn = await startBuiltIn(values, lifetime);
  const surface = httpSurface(builtIn.server, { ...reached, defaultToken: builtIn.sandboxToken });

  async function listen(on: number): Promise<HttpHandle> {
    try {
      return await serveHttp({ host: listenHost, port: on, allowedHosts, ...surface });
    } catch (error) {
      if (!isPortBusy(error)) throw error;
      // A trial should just start. A real server's hosts are configured with its port, so it must not move.
      if (port !== undefined || builtIn.sandboxToken === undefined) throw portBusy(on);
      warn(`Port ${on} is in use; taking a free one.`);
      return listen(0);
    }
  }

  const { url } = await lifetime.own(listen(port ?? DEFAULT_PORT));
  print(welcome(url, builtIn, await trialOf(builtIn, values)));
  await lifetime.serve();
}

/** A command that is sure to work with this scenario and these tools. */
async function trialOf({ server }: BuiltIn, { sandbox }: ServerValues): Promise<string[]> {
  const offered = (await server.serviceFor({ id: "operator" }).listTools()).map(({ name }) => name);
  if (sandbox === true && offered.includes("list_issues")) {
    return ["call", "list_issues", "--owner", "acme", "--repo", "app", "--per-page", "3"];
  }
  return offered.includes("get_me") ? ["call", "get_me"] : ["tools"];
}

function welcome(url: string, { host, sandboxToken }: BuiltIn, trial: string[]): string {
  const headers = sandboxToken ? undefined : { Authorization: "Bearer YOUR_GITHUB_TOKEN" };
  return `Hubward is serving MCP at ${url}
GitHub is ${sandboxToken ? "the sandbox: offline, and thrown away at exit" : host.name}.

Add it to your MCP host:

${hostEntry({ type: "http", url, headers })}

Or try it from another terminal:

  ${commandLine(...trial, "--url", url, ...(headers ? ["--header", `Authorization: ${headers.Authorization}`] : []))}

Ctrl+C stops it.`;
}

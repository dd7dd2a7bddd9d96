import { type HttpHandle, type HttpOptions, serveHttp } from "@hubward/mcp";
import { commandLine, hostEntry } from "./advice.ts";
import type { BuiltIn } from "./built-in.ts";
import type { ServerValues } from "./options/tables.ts";
import { isPortBusy, portBusy } from "./port.ts";
import { warn } from "./terminal.ts";

const DEFAULT_PORT = 8082;

export async function listen(
  options: Omit<HttpOptions, "port">,
  port: number | undefined,
  builtIn: BuiltIn,
): Promise<HttpHandle> {
  try {
    return await serveHttp({ ...options, port: port ?? DEFAULT_PORT });
  } catch (error) {
    if (!isPortBusy(error)) throw error;
    // A trial should just start. A real server's hosts are configured with its port, so it must not move.
    if (port !== undefined || builtIn.sandboxToken === undefined) throw portBusy(port ?? DEFAULT_PORT);
    warn(`Port ${DEFAULT_PORT} is in use; taking a free one.`);
    return listen(options, 0, builtIn);
  }
}

/** A command that is sure to work with this scenario and these tools. */
async function findTrial({ server }: BuiltIn, { sandbox }: ServerValues): Promise<string[]> {
  const offered = (await server.serviceFor({ id: "operator" }).listTools()).map(({ name }) => name);
  if (sandbox === true && offered.includes("list_issues")) {
    return ["call", "list_issues", "--owner", "acme", "--repo", "app", "--per-page", "3"];
  }
  return offered.includes("get_me") ? ["call", "get_me"] : ["tools"];
}

export async function welcome(url: string, builtIn: BuiltIn, values: ServerValues): Promise<string> {
  const { host, sandboxToken } = builtIn;
  const trial = await findTrial(builtIn, values);
  const headers = sandboxToken ? undefined : { Authorization: "Bearer YOUR_GITHUB_TOKEN" };
  return `Hubward is serving MCP at ${url}
GitHub is ${sandboxToken ? "the sandbox: offline, and thrown away at exit" : host.name}.

Add it to your MCP host:

${hostEntry({ type: "http", url, headers })}

Or try it from another terminal:

  ${commandLine(...trial, "--url", url, ...(headers ? ["--header", `Authorization: ${headers.Authorization}`] : []))}`;
}

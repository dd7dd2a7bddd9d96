import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect, type Connection, type ConnectOptions, type Target } from "@hubward/mcp";
import type { Sandbox } from "@hubward/sandbox";
import type { Case } from "../suite/load.ts";

/** The server under test: a command and its arguments, or a function that makes a target from the same variables. */
export type Server = string[] | ((env: Record<string, string>) => Target | Promise<Target>);

export type Selection = Pick<Case, "toolsets" | "features">;

/** Starts the server with an empty home, and no way to GitHub but the sandbox and its token. */
export async function openServer(
  server: Server,
  sandbox: Sandbox,
  { toolsets, features }: Selection,
  options?: ConnectOptions,
): Promise<Connection> {
  const home = await mkdtemp(join(tmpdir(), "hubward-eval-"));
  const removeHome = (): Promise<void> => rm(home, { recursive: true, force: true });
  const env = {
    ...Object.fromEntries(
      ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "HUBWARD_HOME"].map((name) => [name, home]),
    ),
    GITHUB_HOST: sandbox.url,
    GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token,
    // The sandbox opens no tunnels, so a server that ignores GITHUB_HOST but obeys this gets nowhere.
    HTTPS_PROXY: sandbox.url,
    NO_PROXY: "127.0.0.1",
    ...(toolsets && { GITHUB_TOOLSETS: toolsets.join(",") }),
    ...(features && { GITHUB_FEATURES: features.join(",") }),
  };
  try {
    const target = Array.isArray(server) ? { command: server[0] ?? "", args: server.slice(1), env } : await server(env);
    const connection = await connect(target, options);
    return { ...connection, close: () => connection.close().finally(removeHome) };
  } catch (error) {
    await removeHome();
    throw error;
  }
}

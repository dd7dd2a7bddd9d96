import { homedir } from "node:os";
import { promisify } from "node:util";
import { unquote } from "@hubward/core/internal";
import { cloudName, type Host } from "./host.ts";

export type Environment = Record<string, string | undefined>;

const GH_TIMEOUT_MS = 10_000;
const OWNER_PREFIX = "HUBWARD_TOKEN_";

/**
 * The token for `host` and where it came from: `GITHUB_PERSONAL_ACCESS_TOKEN`, else what `gh` would use (see
 * `gh help environment`), so a token meant for github.com never goes to an Enterprise Server.
 */
export async function findToken(host: Host, env: Environment): Promise<{ token: string; source: string } | undefined> {
  const variables =
    cloudName(host.name) === undefined
      ? ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"]
      : ["GH_TOKEN", "GITHUB_TOKEN"];
  for (const source of ["GITHUB_PERSONAL_ACCESS_TOKEN", ...variables]) {
    const token = unquote(env[source] ?? "");
    if (token) return { token, source };
  }
  const token = await askGh(host, env);
  return token ? { token, source: "gh auth token" } : undefined;
}

/** The tokens in `HUBWARD_TOKEN_<OWNER>` variables, which may be in any case and have `_` for `-`. */
export function findOwnerTokens(env: Environment): { token: string; source: string }[] {
  return Object.entries(env).flatMap(([source, value]) =>
    fold(source).startsWith(OWNER_PREFIX) && value && unquote(value) ? [{ token: unquote(value), source }] : [],
  );
}

/** Looks up an owner's token. Nothing, when there is no such variable at all. */
export function ownerTokens(env: Environment): ((owner: string) => string | undefined) | undefined {
  const tokens = new Map(findOwnerTokens(env).map(({ token, source }) => [fold(source), token]));
  return tokens.size > 0 ? (owner) => tokens.get(OWNER_PREFIX + fold(owner)) : undefined;
}

function fold(name: string): string {
  return name.toUpperCase().replaceAll("-", "_");
}

/** Empty when `gh` is missing, logged out or stuck on a locked keyring. */
async function askGh(host: Host, env: Environment): Promise<string> {
  const { execFile } = await import("node:child_process");
  // Windows looks for a program in the working directory first, which may be a stranger's checkout.
  const cwd = process.platform === "win32" ? homedir() : undefined;
  const options = { env, cwd, timeout: GH_TIMEOUT_MS, windowsHide: true };
  try {
    const args = ["auth", "token", "--hostname", host.name];
    return (await promisify(execFile)(env.GH_PATH || "gh", args, options)).stdout.trim();
  } catch {
    return "";
  }
}

import { existsSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { messageOf, redact } from "@hubward/core/internal";
import { type ListedServer, loadPolicy, requireDistinct, type Trial } from "@hubward/proxy/authoring";
import { listTools, type Setup } from "../setup.ts";

/** The servers of a host's configuration, as a gateway would find them. */
export interface Listed {
  servers: (ListedServer & { isBuiltIn: boolean })[];
  /** Those whose tools could not be listed, each with the reason. */
  down: { name: string; cause: string }[];
  /** All that the file names. */
  among: string[];
}

export async function listServers(file: string, { values, lifetime }: Setup): Promise<Listed> {
  const { openServers } = await import("../servers/open.ts");
  // What a server says as it starts is in the message if it fails.
  const { servers, disabled, secrets } = await openServers(file, values, lifetime, { anonymous: true, log() {} });
  requireDistinct(servers.map(({ name }) => name));
  const outcomes = await Promise.all(
    servers.map(({ name, open, launch, github, trusted: isBuiltIn = false }) =>
      listTools(open, lifetime).then(
        (surface) => ({ name, surface, folders: findFolders(launch), isGitHub: github !== undefined, isBuiltIn }),
        (error: unknown) => ({
          name,
          cause: redact(`The tools of ${name} could not be listed. ${messageOf(error)}`, secrets),
        }),
      ),
    ),
  );
  const down = outcomes.filter((outcome) => "cause" in outcome);
  if (down.length === servers.length) throw new Error(down.map(({ cause }) => cause).join("\n"));
  return {
    servers: outcomes.filter((outcome) => "surface" in outcome),
    down,
    among: [...servers.map(({ name }) => name), ...disabled],
  };
}

/** Each as it was given and as it really is, since an agent may use either. */
function findFolders(launch: string[]): string[] {
  const folders = launch.filter((word) => isAbsolute(word) && existsSync(word) && statSync(word).isDirectory());
  return [...new Set(folders.flatMap((folder) => [resolve(folder), realpathSync(folder)]))];
}

export function loadTrials(file: string, { servers, among }: Listed, { values: { mode } }: Setup): Promise<Trial[]> {
  return Promise.all(
    servers.map(async ({ name, surface, isGitHub }) => ({
      name,
      surface,
      policy: await loadPolicy(file, { serverId: name, mode, member: { among, isGitHub } }),
    })),
  );
}

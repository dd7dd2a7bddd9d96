import { existsSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { messageOf, redact } from "@hubward/core/internal";
import { type ListedServer, loadPolicy, requireDistinct, type Trial } from "@hubward/proxy/authoring";
import type { Lifetime } from "../lifetime.ts";
import type { Served, Servers } from "../servers/open.ts";
import { listTools, type Setup } from "../setup.ts";

/** The servers of a host's configuration, as a gateway would find them. */
export interface Listed {
  servers: (ListedServer & { isBuiltIn: boolean })[];
  /** Those whose tools could not be listed, each with the reason. */
  down: { name: string; cause: string }[];
  /** All that the file names. */
  among: string[];
}

/** The servers of `file`, ready to list their tools. */
export async function openToList(file: string, { values, lifetime }: Setup): Promise<Servers> {
  const { openServers } = await import("../servers/open.ts");
  // What a server says as it starts is in the message if it fails.
  const opened = await openServers(file, values, lifetime, { anonymous: true, log() {} });
  requireDistinct(opened.servers.map(({ name }) => name));
  return opened;
}

export async function listOne(server: Served, lifetime: Lifetime): Promise<Listed["servers"][number]> {
  const { name, open, launch, github, isChild, trusted: isBuiltIn = false } = server;
  const surface = await listTools(open, lifetime);
  return { name, surface, folders: findFolders(launch), isGitHub: github !== undefined, isChild, isBuiltIn };
}

export function namesIn({ servers, disabled }: Servers): string[] {
  return [...servers.map(({ name }) => name), ...disabled];
}

export async function listServers(file: string, setup: Setup): Promise<Listed> {
  const opened = await openToList(file, setup);
  const { servers, secrets } = opened;
  const outcomes = await Promise.all(
    servers.map((server) =>
      listOne(server, setup.lifetime).catch((error: unknown) => ({
        name: server.name,
        cause: redact(`The tools of ${server.name} could not be listed. ${messageOf(error)}`, secrets),
      })),
    ),
  );
  const down = outcomes.filter((outcome) => "cause" in outcome);
  if (down.length === servers.length) throw new Error(down.map(({ cause }) => cause).join("\n"));
  return {
    servers: outcomes.filter((outcome) => "surface" in outcome),
    down,
    among: namesIn(opened),
  };
}

/** Each as it was given and as it really is, since an agent may use either. */
function findFolders(launch: string[]): string[] {
  const folders = launch.filter((word) => isAbsolute(word) && existsSync(word) && statSync(word).isDirectory());
  return [...new Set(folders.flatMap((folder) => [resolve(folder), realpathSync(folder)]))];
}

export function loadTrials(
  file: string,
  { servers, among }: Omit<Listed, "down">,
  { values: { mode } }: Setup,
): Promise<Trial[]> {
  return Promise.all(
    servers.map(async ({ name, surface, isGitHub }) => ({
      name,
      surface,
      policy: await loadPolicy(file, { serverId: name, mode, member: { among, isGitHub } }),
    })),
  );
}

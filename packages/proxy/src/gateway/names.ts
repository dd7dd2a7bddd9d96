import { digest } from "@hubward/core/internal";

/** Owns the change sets that may span servers. No server's name can begin so. */
export const GATEWAY = "(gateway)";

const SEPARATOR = "__";
/** MCP allows 128, but the APIs of models do not. */
const MAX_NAME = 64;
const MAX_PREFIX = 32;
const DIGEST_CHARACTERS = 6;

/** A server's name as it stands before its tools. The separator is never in it, so a full name reads in one way. */
export function prefixOf(server: string): string {
  const unaccented = server.normalize("NFKD").replaceAll(/\p{M}/gu, "");
  const plain = unaccented.replaceAll(/[^a-z\d-]+/gi, "_").replaceAll(/^[_-]+|_+$/g, "");
  return plain !== "" && plain.length <= MAX_PREFIX ? plain : shortened(plain || "server", server, MAX_PREFIX);
}

/** What hosts call a server's tool or prompt. */
export function fullName(server: string, name: string): string {
  const prefix = prefixOf(server) + SEPARATOR;
  const room = MAX_NAME - prefix.length;
  const plain = name.replaceAll(/[^\w.-]/g, "_");
  return prefix + (plain === name && name.length <= room ? name : shortened(plain, name, room));
}

export function findServer<Server extends { name: string }>(servers: Server[], full: string): Server | undefined {
  return servers.find(({ name }) => full.startsWith(prefixOf(name) + SEPARATOR));
}

/** The server's own name for `full`. `listNames` is asked only for one that may have been shortened. */
export async function findOwnName(
  server: string,
  full: string,
  listNames: () => Promise<Iterable<string>>,
): Promise<string> {
  const rest = full.slice(prefixOf(server).length + SEPARATOR.length);
  if (!new RegExp(`_[\\da-f]{${DIGEST_CHARACTERS}}$`).test(rest)) return rest;
  return [...(await listNames())].find((name) => fullName(server, name) === full) ?? rest;
}

/** The one of a server's `names` that `given` stands for, be it full or not. */
export function ownNameIn(server: string, given: string, names: Iterable<string>): string {
  return [...names].find((name) => fullName(server, name) === given) ?? given;
}

/** Throws unless each server's tools can be told from the others'. */
export function requireDistinct(servers: string[]): void {
  const byPrefix = new Map<string, string>();
  for (const server of servers) {
    const prefix = prefixOf(server);
    const other = byPrefix.get(prefix);
    if (server.startsWith(GATEWAY)) throw new Error(`The name ${GATEWAY} is the gateway's own. Rename that server.`);
    if (other !== undefined) {
      const both = `${JSON.stringify(other)} and ${JSON.stringify(server)}`;
      throw new Error(`The tools of ${both} would both begin with ${prefix}${SEPARATOR}. Rename one of them.`);
    }
    byPrefix.set(prefix, server);
  }
}

function shortened(plain: string, original: string, length: number): string {
  const opening = plain.slice(0, length - DIGEST_CHARACTERS - 1).replace(/_+$/, "");
  return `${opening}_${digest(original).slice(0, DIGEST_CHARACTERS)}`;
}

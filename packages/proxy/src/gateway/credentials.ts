import { mayUse } from "../proxy.ts";
import type { ProxyCaller } from "../relay/downstreams.ts";

interface Server {
  name: string;
  github?: string;
}

/**
 * `caller` as one of a gateway's `servers` may know it. Its own credential goes only to the GitHub that it is for. On
 * another GitHub the caller is refused, since that entry's credential may reach further than its own would.
 */
export function callerAt({ github }: Server, caller: ProxyCaller, servers: Server[]): ProxyCaller {
  const { credential, credentialHost, lacksCredential: _lack, ...rest } = caller;
  if (github === undefined) return rest;
  const hosts = new Set(
    credentialHost ? [credentialHost] : servers.flatMap((one) => (mayUse(caller, one.name) && one.github) || []),
  );
  if ((credential ?? credentialHost) === undefined || (hosts.size === 1 && hosts.has(github))) return caller;
  const message = credentialHost
    ? `This server works on ${github}, and you can act as yourself only on ${credentialHost}.`
    : `Your key has one GitHub credential, and reaches servers on ${[...hosts].join(" and ")}.`;
  const hint = credentialHost
    ? "Nothing was sent. Tell the user."
    : "Nothing was sent. Tell the user: the operator must limit the key to the servers of one GitHub, with --servers.";
  return { ...rest, lacksCredential: { code: "forbidden", message, hint } };
}

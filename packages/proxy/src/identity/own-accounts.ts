import { Failure, messageOf } from "@hubward/core/internal";
import type { Service } from "@hubward/mcp";
import { failed } from "@hubward/mcp/internal";
import type { PolicyProxy } from "../proxy.ts";
import type { ProxyCaller } from "../relay/downstreams.ts";
import type { Accounts } from "./accounts.ts";
import { isPerson } from "./person.ts";

interface Setting {
  host: string;
  /** Where people link an account. */
  page: URL;
  version: string;
  log: (line: string) => void;
}

/** `proxy`, with each person acting on `host` as themselves or not at all. */
export function withOwnAccounts(
  proxy: PolicyProxy,
  accounts: Accounts,
  { host, page, version, log }: Setting,
): PolicyProxy {
  const unlinked = {
    code: "unauthenticated",
    message: `You have not linked a GitHub account to this gateway. Link one at ${page.href}`,
    hint: "Nothing was sent. Give the user that address to open in a browser, and call again when they have done so.",
  } as const;
  const unrenewed = {
    code: "unavailable",
    message: "The gateway could not get your GitHub token.",
    hint: "Nothing was sent. Call again shortly, and tell the user if it keeps failing.",
  } as const;

  const credentialOf = (name: string): Promise<Pick<ProxyCaller, "credential" | "lacksCredential">> =>
    accounts.findToken(name).then(
      (credential) => (credential === undefined ? { lacksCredential: unlinked } : { credential }),
      () => ({ lacksCredential: unrenewed }),
    );

  async function serviceFor(caller: ProxyCaller): Promise<Service> {
    if (!isPerson(caller.name)) return proxy.serviceFor(caller);
    const own = await credentialOf(caller.name);
    return proxy.serviceFor({ ...caller, credentialHost: host, ...own }).catch((error: unknown) => {
      if (own.lacksCredential !== unlinked) throw error;
      log(`${caller.name} has linked no account, and the server lists no tools without one: ${messageOf(error)}`);
      return standIn(new Failure(unlinked.code, unlinked.message, { hint: unlinked.hint }), version);
    });
  }

  return { ...proxy, serviceFor };
}

/** For a server that does not start without a token, where the gateway has none of its own. */
function standIn(failure: Failure, version: string): Service {
  return {
    info: { name: "hubward-proxy", title: "Hubward proxy", version },
    instructions: `${failure.message}\nThen connect to the gateway again, to see its tools.`,
    listTools: () => [],
    callTool: async () => failed(failure),
  };
}
